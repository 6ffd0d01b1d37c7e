<?xml version="1.0" encoding="UTF-8"?>
<library>
  <action id="undo">
    <grammar>undo [that]</grammar>
    <grammar>undo {number} [turns|moves|times]</grammar>
  </action>

  <action id="save">
    <grammar>save [game|the-game|my-game]</grammar>
    <grammar>save [game] [as] {text}</grammar>
  </action>

  <action id="restore">
    <grammar>restore [game|the-game|my-game]</grammar>
    <grammar>restore [game] {text}</grammar>
    <grammar>load [the|my] [saved] game [{text}]</grammar>
  </action>

  <action id="saves">
    <grammar>saves</grammar>
    <grammar>list [saves]</grammar>
  </action>

  <action id="restart">
    <grammar>restart [game|the-game]</grammar>
    <grammar>start over|again</grammar>
  </action>

  <action id="quit">
    <grammar>quit|q [game|the-game]</grammar>
  </action>

  <action id="score">
    <grammar>score|status|points</grammar>
  </action>

  <action id="exits">
    <grammar>exits|ways|directions</grammar>
    <grammar>list|show exits</grammar>
    <grammar>where can i go</grammar>
  </action>

  <action id="map">
    <grammar>map|rooms|places</grammar>
  </action>

  <action id="hint">
    <grammar>hint|hints|clue</grammar>
    <grammar>give me a hint|clue</grammar>
    <grammar>im|i-am stuck</grammar>
    <grammar>what now|next</grammar>
    <grammar>what do|should i do [now|next]</grammar>
  </action>

  <action id="help">
    <grammar>help|instructions|commands|verbs [me]</grammar>
    <grammar>how do i play</grammar>
  </action>

  <action id="about">
    <grammar>about|credits|info|version</grammar>
  </action>

  <action id="brief">
    <grammar>brief</grammar>
  </action>

  <action id="verbose">
    <grammar>verbose</grammar>
  </action>

  <action id="transcript">
    <grammar>transcript|script|record [on]</grammar>
  </action>

  <action id="transcript_off">
    <grammar>transcript|script|record off</grammar>
  </action>

  <action id="wait_until">
    <grammar>wait|z|rest|stay [here] until|till|til {text}</grammar>
  </action>

  <action id="wait_for">
    <grammar if="minutes_in(text) != None">wait|z|rest|pause|stay [here] [for] {text}</grammar>
    <grammar if="is_a(noun, 'person') and not can_see(actor, noun)">wait [here] for {known} [to-come|to-arrive|to-return|to-come-back]</grammar>
  </action>

  <action id="tell_time">
    <grammar fallback="true">[check|tell] [the] time</grammar>
    <grammar>what time is it</grammar>
    <grammar fallback="true">whats|what-is the time</grammar>
  </action>

  <action id="notes">
    <grammar>notes|facts|clues</grammar>
    <grammar fallback="true">read|check|show|list|review|examine|x [my|the] notes|facts|clues</grammar>
    <grammar>what do i know</grammar>
  </action>

  <action id="goals">
    <grammar>goals|objectives|tasks|quests</grammar>
    <grammar fallback="true">read|check|show|list|review [my|the] goals|objectives|tasks|quests</grammar>
  </action>

  <action id="notebook">
    <grammar>notebook|journal</grammar>
    <grammar fallback="true">read|check|open|examine|x [my|the] notebook|journal</grammar>
  </action>
</library>
