<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to say the actions of ../grammar/looking.xml. -->
<library>
  <action id="look" everyday="true">
    <grammar>explore|survey|investigate|observe|scout|browse|snoop|glance|peer|gaze|nose|poke|search|scan|check around|about|here</grammar>
    <grammar>explore|survey|investigate|scout|reconnoitre|reconnoiter|snoop</grammar>
    <grammar>explore|survey|investigate|observe|inspect|study|scan|view|check|scout|admire|see [out|around] [the|this|my] room|area|place|surroundings|scene|location</grammar>
    <grammar if="noun == actor.room">explore|survey|investigate|observe|inspect|study|scan|view|check|search|admire [out|around] {room}</grammar>
    <grammar>take|have a|another [good|quick] look|peek|glance [around|round|about]</grammar>
    <grammar>take in the|my room|scene|view|surroundings|scenery</grammar>
    <grammar>get my bearings</grammar>
    <grammar>look around|about me|myself</grammar>
    <grammar>objects|surroundings|room|location|scenery</grammar>
    <grammar>list [the] objects|things</grammar>
    <grammar>look|glance|peer|gaze ahead|back|away|forward</grammar>
    <grammar>keep watch|a-lookout</grammar>
    <grammar>watch out</grammar>
    <grammar>tour|patrol [the|this] room|area|place</grammar>
  </action>

  <action id="examine" everyday="true">
    <grammar>admire|investigate|scrutinize|scrutinise|analyse|analyze|survey|appraise|assess|evaluate|contemplate|consider {noun}</grammar>
    <grammar>eye|eyeball|behold|ogle|review|identify|appreciate|notice|note|explore|ex|exam|probe {noun}</grammar>
    <grammar>look|check|glance|pore over {noun}</grammar>
    <grammar>peek|squint|gawk|gape|marvel|peep|gawp at {noun}</grammar>
    <grammar separable="false">focus|concentrate on {noun}</grammar>
    <grammar separable="false">spy on {noun}</grammar>
    <grammar>keep an|my eye on {noun}</grammar>
    <grammar>zoom in on {noun}</grammar>
    <grammar>size up {noun}</grammar>
    <grammar>scope|scout out {noun}</grammar>
    <grammar separable="false">check [up] on {noun}</grammar>
    <grammar>take|have|get|sneak a|another [really-good|very-close|long|long-hard|careful|proper|brief|little|good|closer|close|quick|better|second] look|peek|glance|gander at {noun}</grammar>
    <grammar>give {noun} a|the look|glance|once-over</grammar>
    <grammar>cast|run an|my eye|eyes over {noun}</grammar>
    <grammar>show me {noun}</grammar>
    <grammar>figure|puzzle|suss out {noun}</grammar>
    <grammar>find out [more] about {noun}</grammar>
    <grammar>research|audit|diagnose|recognise|recognize|rate {noun}</grammar>
  </action>

  <action id="read" everyday="true">
    <grammar>browse|reread|translate|decode|interpret|proofread {noun}</grammar>
    <grammar>read|skim|browse|leaf|flip|flick|thumb|page|scan|glance through {noun}</grammar>
    <grammar>read over|from|out {noun}</grammar>
    <grammar>take|have a read of {noun}</grammar>
    <grammar>rehearse|revise {noun}</grammar>
    <grammar>summarise|summarize|paraphrase|recite-from {noun}</grammar>
  </action>

  <action id="search" everyday="true">
    <grammar>ransack|scour|rifle|loot|raid|plunder {noun}</grammar>
    <grammar>sift|rifle|root|hunt|sort|comb|poke|fish|forage|ferret|pick|check|nose|snoop|scrabble through|in|inside|among {noun}</grammar>
    <grammar>rummage|root|poke|fish|feel|hunt|dig|look|search|nose around|about in|inside {noun}</grammar>
    <grammar separable="false">glance|gaze|stare|peep|see|squint in|inside|into|through|out|out-of {noun}</grammar>
    <grammar>take|have|sneak a [quick|good] look|peek|glance|peep|rummage in|inside|into|through|out-of {noun}</grammar>
    <grammar>examine|inspect|check|view|see [the] contents|inside|insides|interior of {noun}</grammar>
    <grammar>pat down {noun}</grammar>
  </action>

  <action id="look_under" everyday="true">
    <grammar>glance|peep|see|examine|inspect|hunt|rummage|x under|underneath|beneath|below {noun}</grammar>
    <grammar>take|have|sneak a [quick] look|peek|glance|peep under|underneath|beneath {noun}</grammar>
    <grammar>examine|inspect|check|x [the] underside|bottom of {noun}</grammar>
    <grammar if="hides(noun)">roll|fold|peel|turn up|back {noun}</grammar>
    <grammar if="hides(noun) and is_a(noun, 'fixed')">raise {noun}</grammar>
  </action>

  <action id="look_behind" everyday="true">
    <grammar>glance|peep|see|examine|inspect|hunt|rummage|x behind {noun}</grammar>
    <grammar>take|have|sneak a [quick] look|peek|glance|peep behind {noun}</grammar>
    <grammar separable="false">look|peer|peek|glance past|round {noun}</grammar>
  </action>

  <action id="look_toward" everyday="true">
    <grammar>glance|peer|gaze|stare|peek|face [to|toward|towards] [the] {direction}</grammar>
  </action>

  <action id="look_about" everyday="true">
    <grammar>feel|inspect|check|study|tap|stare-at|gaze-at|glance-at|look-on|look-up-at|look-down-at [the] floor|ground|ceiling|wall|walls|sky</grammar>
  </action>

  <action id="inventory" everyday="true">
    <grammar>items|belongings|possessions|pockets|invent</grammar>
    <grammar>check|show|list|view|see|open|search|examine|x|look-in|look-at|check-out|go-through|show-me|display [my] inventory|pockets|pocket|items|belongings|possessions|gear</grammar>
    <grammar>take stock</grammar>
    <grammar>look|l [my] inventory|items|inv</grammar>
  </action>

  <action id="find" everyday="true">
    <grammar>hunt|scan|check for {known}</grammar>
    <grammar>track|hunt down {known}</grammar>
    <grammar>fish|feel|grope|rummage for {known}</grammar>
  </action>

  <action id="consult" everyday="true">
    <grammar>research {text} in {noun}</grammar>
    <grammar>read up on|about {text} in {noun}</grammar>
    <grammar>refer to {noun} about|on|for {text}</grammar>
  </action>
</library>
