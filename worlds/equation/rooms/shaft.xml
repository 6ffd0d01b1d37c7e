<?xml version="1.0" encoding="UTF-8"?>
<!-- Nils's statement. He cannot leave without the wedge, or without having listened at the grating. -->
<part>
  <action id="oil" needs="second:held">
    <grammar>oil|grease|lubricate {noun}</grammar>
    <grammar>oil|grease|lubricate {noun} with {second}</grammar>
    <perform>It did not need oil.</perform>
  </action>
  <action id="jam" needs="second:held">
    <grammar>jam|wedge|block|prop {noun} with {second}</grammar>
    <perform>It would not have held.</perform>
  </action>

  <room id="shaft" name="The Weight Shaft">
    <include src="../pictures/shaft.xml"/>
    <music src="../music/shaft.ogg" volume="0.6"/>
    <ambience src="../sound/clocks.ogg" volume="0.6"/>
    <description>
      It is like being inside a chimney that ticks. There are rungs, and the flue from the kitchen, and a grating with
      the study behind it. Right at the top is a chink. The big weight
      <if cond="weight.raised">
        was up over my head, on my spoon.
      <else/>
        had run all the way down, because nobody wound it, because I was locked up.
      </if>
      You wind it with the windlass, which has a ratchet. The hatch is the way out.
    </description>
    <exit dir="out" to="lamproom"/>
    <refuse action="go" if="direction == 'out' and not wedge.held">
      Miss Marrable said a bit of paper. I was not going back with no paper.
    </refuse>
    <refuse action="go" if="direction == 'out' and not knows(overheard)">
      I had the paper. But there were voices at the grating, and one was crying. I thought I would just listen.
    </refuse>
    <instead action="go" if="direction == 'out'">
      That is all I did and all I heard. I have had it read to me and it is right, except I did not say “ascended”.
      <em>Nils Aslaksen, his mark.</em>
      <more/>
      <move thing="wedge" to="ida"/>
      <move thing="oilcan" to="lamproom"/>
      <learn fact="overheard" who="ida"/>
      <play-as thing="ida"/>
      <move thing="nils" to="lamproom"/>

      He came out feet first, black to the eyes, and told me all of it in one breath. Then he put the thing in my hand.
      It was chronograph tape, folded like a concertina.
      <learn fact="folded"/>
      <line who="nils" mood="glad">Is it a good bit of paper, miss?</line>
      <line who="ida">It is the best that I have ever been given.</line>
    </instead>
    <instead action="listen" if="not noun"><becomes action="listen" noun="grating"/></instead>

    <thing id="corner" name="white corner" aka="paper" is="scenery">
      <description>Just the corner. The weight was sitting on the rest.</description>
      <instead action="take pull"><becomes action="take" noun="weight"/></instead>
    </thing>
    <exit dir="up">I had been up before. It was down here that the paper was.</exit>
    <scenery id="cobweb" name="cobweb" aka="web, spider">
      There’s no flies here, not till June. I don’t know what he thinks he’s doing.
    </scenery>
    <scenery id="mouse" name="mouse">That is the Astronomer Royal. I leave him crusts.</scenery>
    <scenery id="chains" name="chains" aka="hooks, hook" pronoun="they">For when the cable breaks. I have told them.</scenery>
    <scenery id="shaft_lantern" name="lantern" aka="lamp">I keep one in here. It is not on the list.</scenery>
    <scenery id="rungs" name="rungs" aka="ladder, rung" pronoun="they">
      Forty-four. Number nine is loose. I have told them.
    </scenery>
    <scenery id="chink" name="chink" aka="slot, light">
      That is the slot by the gate, from under. What goes in there comes straight down here. I have had two pencils and
      a peppermint.
    </scenery>
    <scenery name="hatch" aka="way out">
      I could see Miss Marrable’s shoes through it. They were keeping very still.
    </scenery>
    <thing id="flue" name="flue" aka="pipe, chimney" is="scenery">
      <description>It is warm, and you can hear the kitchen in it.</description>
      <offer action="listen" obvious="true" label="Listen at the flue"/>
      <instead action="listen">
        Mrs Dunnock was talking to God. She does it in the same voice as for the butcher.
        <line who="dunnock" mood="weeping">
          He’s twelve. You know he lit it. I’ll not ask You for anything else, and You can have the Christmas goose.
        </line>
        I did not know she knew how old I was.
      </instead>
    </thing>
    <thing id="grating" name="grating" aka="voices, vent, study, feet" is="scenery">
      <description>
        Brass, with lamplight in it, and two pairs of feet. If I put my ear there I could listen.
      </description>
      <offer action="listen" obvious="true" label="Listen at the grating"/>
      <instead action="listen" if="knows(overheard)">
        There was only him now. He was turning out all his pockets, and then he did it again.
      </instead>
      <instead action="listen">
        <pose id="listen"/>
        It was Miss Cecily and Dr Ashe.
        <line who="cecily" mood="numb">Tell me again what Father said.</line>
        <line who="ashe" mood="warm">He said, take her and be happy. I’ve told you, darling.</line>
        <line who="cecily" mood="numb">It doesn’t sound like him.</line>
        <line who="ashe" mood="wary">
          And you were in bed. Remember that. All night, whoever asks. It’s for his sake.
        </line>
        She went out. He said a word that I am not allowed.
        <learn fact="overheard"/>
      </instead>
    </thing>
    <thing id="weight" name="big weight" aka="cable, clock weight, iron" is="scenery">
      <var id="raised" value="false"/>
      <description>
        <if cond="self.raised">
          I did not stand under it more than I had to.
        <else/>
          It weighs the same as Mr Baird. There was a white corner of paper sticking out from under.
        </if>
      </description>
      <instead action="take push pull look_under" if="not self.raised" fails="true">
        I could see the paper, but not shift the weight off it. That is what the windlass is for.
      </instead>
    </thing>
    <thing id="windlass" name="windlass" aka="crank, handle, winch, axle" is="scenery">
      <var id="oiled" value="false"/>
      <description>
        You turn the handle and the weight goes up.
        <if cond="self.oiled">It was nice and wet now.<else/>The axle was dry as a biscuit.</if>
      </description>
      <offer action="turn" obvious="true" label="Wind the windlass"/>
      <offer action="oil"/>
      <instead action="oil"><call procedure="oil_windlass"/></instead>
      <instead action="use put_on put_in pour" with="oilcan"><call procedure="oil_windlass"/></instead>
      <instead action="use put_on put_in jam" with="spoon">Not there. It is the ratchet that slips.</instead>
      <instead action="turn use pull push" if="not second">
        <if cond="weight.raised">
          It was up as far as I wanted it.
        <elseif cond="not self.oiled"/>
          <sound src="../sound/squeal.ogg"/>
          It screamed like a pig. The voices at the grating stopped, and I stopped, and I did not breathe until they
          went on. I could not wind it dry.
        <elseif cond="spoon not in ratchet"/>
          <pose id="crank"/>
          Up it went, quiet as milk. But when I let go to get the paper, down it came. The ratchet was not catching.
        <else/>
          <pose id="crank"/>
          <sound src="../sound/ratchet.ogg"/>
          Up it went, tink, tink, tink, on my spoon, and when I let go it stayed. And there was the paper.
          <set var="weight.raised" to="true"/>
          <remove thing="corner"/>
          <move thing="wedge" to="shaft"/>
        </if>
      </instead>
    </thing>
    <thing id="ratchet" name="ratchet" aka="wheel, teeth, tooth, tongue, pawl" is="scenery container">
      <description>
        A wheel with teeth. There should be a tongue that drops in them, but it broke in October. I have told them. It
        was about as long as a spoon.
      </description>
      <instead action="use put_in put_on jam" with="spoon">
        <move thing="spoon" to="self"/>
        I stuck it in where the tongue was. It fitted better than the tongue.
      </instead>
      <instead action="oil">It slips enough already. It is the axle that is dry.</instead>
      <instead action="use put_in put_on" with="oilcan">It slips enough already.</instead>
      <refuse action="put_in" as="second" if="noun == wedge">Not after all that.</refuse>
    </thing>
  </room>
  <procedure id="oil_windlass">
    <set var="windlass.oiled" to="true"/>
    I gave the axle three drops, and one for luck.
  </procedure>

  <thing id="wedge" name="paper wedge" aka="folded paper, strip, bit of paper">
    <include src="../sprites/wedge.xml"/>
    <description>
      <if cond="player == nils">
        Folded up small, zigzag. It had a dent where the catch bit it.
      <else/>
        A foot of chronograph tape, folded like a concertina and dented by the catch. One end was torn, in a very
        particular way.
      </if>
    </description>
    <refuse action="use compare put_on" with="tape" if="not tape.held">I should have to get hold of the tape first.</refuse>
    <instead action="use compare put_on" with="tape"><call procedure="fit_wedge"/></instead>
  </thing>
</part>
