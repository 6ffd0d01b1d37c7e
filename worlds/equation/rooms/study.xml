<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="study" name="The Director’s Study">
    <include src="../pictures/study.xml"/>
    <music src="../music/dome.ogg" volume="0.5"/>
    <description>
      Everything stood exactly square: the desk, the typewriter, the pile of post, the waste-paper basket. His books
      faced the grate. Low in the wall was a brass vent. The gallery was east.
    </description>
    <scenery id="study_rug" name="rug" aka="carpet">
      Tacked down all round the edge. I shall have it in about ten years.
    </scenery>
    <scenery id="study_candles" name="candles" aka="candle, candlesticks" pronoun="they">
      The same two that were put there in 1924. He had not been getting through them.
    </scenery>
    <scenery id="moon_picture" name="picture of the moon">
      His own photograph, of 1898. It had been hanging crooked for months, and I had wondered how he could bear it.
    </scenery>
    <scenery id="wife_portrait" name="portrait" aka="wife, mrs garrowby">
      Mrs Garrowby, who died in the second winter. The glass was covered with fingermarks, all over the face.
    </scenery>
    <scenery id="study_window" name="window" aka="curtains">The best view in the house. His chair had its back to it.</scenery>
    <scenery id="study_desk" name="desk" aka="inkwell, crust, beading, ridge, edge">
      The inkwell had dried to a crust. There was a ridge of beading glued round the edge, so that nothing could roll
      off.
    </scenery>
    <scenery id="typewriter" name="typewriter" aka="keys, roller">
      He took to it two years ago, saying that his hand was tired. It was uncovered, and there was no paper in it. He
      always kept a carbon.
    </scenery>
    <scenery id="study_desk_lamp" name="desk lamp">Nils lit it every evening, and the Director thanked him.</scenery>
    <scenery id="study_poker" name="poker">It had flakes of burnt paper on it.</scenery>
    <scenery id="grate" name="grate" aka="fireplace, fire, ash, ashes, notepaper">
      One sheet of good notepaper had been burnt there, and then stirred with some thoroughness.
    </scenery>
    <scenery id="vent" name="brass vent" aka="grating">
      It lets warm air in from the weight shaft. It had not struck anyone that it might let things out.
    </scenery>
    <thing id="post" name="pile of post" aka="letters, mail, envelopes, corners" is="scenery">
      <description>
        Observatory business had all been opened; Cecily does that. These were marked Private, and not one had been
        slit. They were from his sister, mostly. The lowest was dated November 1924. The corners were soft from being
        held.
      </description>
      <after action="examine"><learn fact="unopened"/></after>
      <instead action="open take">They had waited two years for him. It was not for me to be first.</instead>
    </thing>
    <thing id="books" name="books" aka="book, shelf" pronoun="they" is="scenery">
      <description>
        Each was in its right place, and dusted. About a dozen were upside down. He had once sent a man home to England
        for shelving Laplace under L.
      </description>
      <after action="examine"><learn fact="upside"/></after>
    </thing>
    <thing id="basket" name="waste-paper basket" aka="wastepaper basket, waste paper, bin, peel" is="scenery">
      <description>
        Orange peel, chiefly.
        <if cond="not carbon.seen">There was something blue-black underneath, for anyone prepared to search.</if>
      </description>
      <offer action="search" if="not carbon.seen"/>
      <thing id="carbon" name="sheet of carbon paper" aka="letter" hidden="in">
        <include src="../sprites/carbon.xml"/>
        <description>
          It had been used only once. The typing stood out pale on the black, but backwards, and too faint to puzzle
          out. It wanted a looking-glass.
        </description>
        <instead action="examine read" if="here == hall"><call procedure="read_carbon"/></instead>
        <after action="take" once="true"><do action="examine" noun="self"/></after>
        <after action="examine" if="not self.held">I kept it.<move thing="self" to="player"/></after>
        <after action="examine" if="not knows(resigning)"><close-up src="../art/close-ups/carbon.svg"/></after>
      </thing>
    </thing>
  </room>
  <procedure id="read_carbon">
    <close-up src="../art/close-ups/letter.svg"/>
    I held it up to the glass. It was to the Astronomer Royal.

    <em>Sir, I resign. For two years I have signed what I did not observe. Every plate is to be measured again, by Miss
    Marrable. I have told Dr Ashe tonight. H. Garrowby.</em>

    There was a line more, that had run off the foot of the page and on to the carbon alone. <em>She has never been
    wrong and I do not think I have mentioned it.</em>

    The woman in the glass took off her spectacles. I waited until she had done.
    <learn fact="resigning"/>
  </procedure>
</part>
