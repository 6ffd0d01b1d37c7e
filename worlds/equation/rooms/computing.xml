<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="computing" name="The Computing Room">
    <include src="../pictures/computing.xml"/>
    <description>
      My desk, my stool, my lamp, and the ledger lying open. The volumes of the Catalogue stood along one wall, with the
      stove at a respectful distance. The window looked across the snow to the dome. The hall was east, and the library
      west.
    </description>
    <exit dir="east" to="hall" if="knows(doubt)"><call procedure="not_yet"/></exit>
    <exit dir="west" to="library" if="knows(doubt)"><call procedure="not_yet"/></exit>
    <arrive once="true">

      Dr Ashe had brought me cocoa. He put it down where it would not mark anything, and lit his pipe from the stove
      with a spill of folded paper.
      <pose who="ashe" id="pipe"/>
      <line who="ashe" mood="warm">Nobody has told you a thing, have they? I thought not. Ask me, Miss Marrable.</line>
      <em>Choose Dr Ashe, or type TALK TO ASHE.</em>
    </arrive>
    <each-turn id="teach_looking" once="true" if="knows(charge) and not knows(glow)">
      Something about the lamp troubled me, and it had to do with my window. <em>When you have done talking, choose the window, or type EXAMINE WINDOW.</em>
    </each-turn>
    <each-turn id="teach_connecting" once="true" if="knows(charge) and knows(glow)">
      I now had two notes that could not both be true. <em>Open the Notebook and choose them both, or type CONNECT and pick the two. They are both about the lamp. NOTES reads them over.</em>
    </each-turn>

    <thing id="desk" name="desk" aka="my desk, table, blotter, hollow" is="scenery">
      <description>
        Deal, with a hollow worn by my left elbow. It had the only light in the house good enough to measure a tape by.
      </description>
      <instead action="put_on use" with="tape"><becomes action="measure" noun="tape"/></instead>
      <refuse action="put_on" as="second" if="noun != tape">I keep a clear desk.</refuse>
    </thing>
    <scenery id="foolscap" name="piles of foolscap" aka="pile, arrears" pronoun="they">
      The observations of 1925, waiting to be reduced. The astronomers can make them faster than I can make them right.
    </scenery>
    <scenery id="star_chart" name="star chart">
      Our share of the sky. I colour in each square as it is finished, and expect to reach the corner at eighty-three.
    </scenery>
    <scenery id="desk_lamp" name="reading-lamp" aka="green lamp, reading lamp, desk lamp, my lamp, shade">
      Nils trimmed it every day at four, and had never once let it smoke.
    </scenery>
    <thing id="stool" name="stool" aka="my stool" is="scenery">
      <description>The astronomers have chairs. It is thought that a back would make me inaccurate.</description>
      <refuse action="enter">I had been on it since two the previous afternoon.</refuse>
    </thing>
    <scenery id="computing_notices" name="notices" pronoun="they">Both are about coal.</scenery>
    <scenery name="rug">It came to me when it was too worn for the study.</scenery>
    <scenery id="volumes" name="volumes" aka="catalogue, volume, books, shelf, preface" pronoun="they">
      The places of eleven thousand stars, by H. Garrowby. I am thanked in the preface to Volume Two, after the shipping
      line.
    </scenery>
    <scenery id="computing_stove" name="stove" aka="fire, scuttle">
      It was allowed one scuttle a night, and was making it last.
    </scenery>
    <thing id="computing_window" name="window" aka="dome, snow, pane, porthole, curtains" is="scenery">
      <description>
        There is a porthole in the dome, level with the gallery, and mine is the only window that faces it. It was black
        now. But I look up on the hour, to rest my eyes, and at eleven it had been red. The lamp had been burning.
      </description>
      <after action="examine"><learn fact="glow"/></after>
    </thing>
    <thing id="ledger" name="ledger" aka="equations, query, page" is="scenery">
      <description>
        Everybody’s error, in tenths of a second. Dr Ashe, 2 early. Dr Rao, 1 early. Mr Baird, 7 late. Myself, nought,
        which is considered rather unfeminine.

        The Director was 1 late for forty years, and then from November 1924 he was 4 late. Equations do not do that. I
        had pencilled a query, and last week I had been so pleased with it that I showed it to Dr Ashe.
      </description>
      <after action="examine">
        <close-up src="../art/close-ups/ledger.svg"/>
        <learn fact="hands"/>
        <learn fact="jump"/>
      </after>
    </thing>
    <thing id="tester" name="tester" aka="mahogany box, box, peephole, machine, false star">
      <include src="../sprites/tester.xml"/>
      <first-sight>On the desk was the tester, with which I take people’s equations.</first-sight>
      <description>
        A mahogany box with a peephole and a key. A false star crosses a wire inside; one taps; a dial tells how wrong
        one was. I had only to show it to people. Hardly anyone can resist being measured.
      </description>
      <offer action="use" label="Try the tester"/>
      <instead action="use push touch search" if="not second">
        <sound src="../sound/tap.ogg"/>
        The star slid up to the wire and I tapped. Nought. It is a lonely sort of gift.
      </instead>
    </thing>
    <thing id="cocoa" name="cup of cocoa" aka="skin">
      <include src="../sprites/cocoa.xml"/>
      <first-sight>The cocoa was growing a skin.</first-sight>
      <description>
        He had remembered that I take no sugar. Nobody else in the house knew that I took cocoa.
      </description>
      <offer action="drink"/>
      <instead action="drink taste eat">
        <if cond="knows(ashe_knew) or knows(swap)">
          I found that I did not want it.
        <else/>
          I took a sip, and saved the rest. It was not often that I was brought things.
        </if>
      </instead>
    </thing>
  </room>
  <procedure id="not_yet">
    <if cond="not knows(charge)">
      Dr Ashe was waiting to be talked to, and I had been waiting two hours to be told.
    <elseif cond="not knows(glow)"/>
      Not until I had examined my window.
    <else/>
      I never leave a discrepancy on the desk. I had two notes to CONNECT.
    </if>
  </procedure>
</part>
