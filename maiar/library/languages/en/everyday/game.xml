<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to say the commands of ../grammar/game.xml. What would lose the player's place must name the game. -->
<library>
  <action id="undo" everyday="true">
    <grammar>undo|revert|reverse|cancel [the|my] last|previous move|turn|action|command|step</grammar>
    <grammar>undo it|this|move</grammar>
    <grammar>go back a|one turn|move</grammar>
  </action>

  <action id="save" everyday="true">
    <grammar>quicksave</grammar>
  </action>

  <action id="restore" everyday="true">
    <grammar>load|reload [the|my] [last] save|progress</grammar>
    <grammar>reload [the|my] game</grammar>
  </action>

  <action id="restart" everyday="true">
    <grammar>reset [the|this] game|story</grammar>
    <grammar>new game</grammar>
    <grammar>start|begin a new game</grammar>
    <grammar>begin again</grammar>
    <grammar>start|restart from the beginning|start</grammar>
  </action>

  <action id="quit" everyday="true">
    <grammar>exit|end|leave|close|stop|quit [the|this] game|story|program</grammar>
    <grammar>stop|quit playing</grammar>
  </action>

  <action id="score" everyday="true">
    <grammar>show|check|see|view|show-me|display [my|the] score|points|progress|status</grammar>
    <grammar>stats|progress</grammar>
    <grammar>fullscore|full-score</grammar>
  </action>

  <action id="exits" everyday="true">
    <grammar>show|list|check|see|view|find|show-me|look-for|search-for [the|an|a] exits|exit|way-out|ways-out|directions</grammar>
  </action>

  <action id="map" everyday="true">
    <grammar>show|check|see|view|open|display|show-me|look-at [the|my] map</grammar>
  </action>

  <action id="hint" everyday="true">
    <grammar>need|want|get|show|show-me|give-me|give|have|gimme [a|another|some] hint|hints|clue|tip</grammar>
    <grammar>another|next hint|clue</grammar>
    <grammar>stuck</grammar>
  </action>

  <action id="help" everyday="true">
    <grammar>tutorial|controls|manual|options|menu|rules|h</grammar>
    <grammar>need|want|get|show|list|show-me|give-me [some|the] help|commands|verbs|instructions</grammar>
    <grammar>how to play</grammar>
  </action>

  <action id="chatter" everyday="true">
    <grammar>do something|anything</grammar>
  </action>

  <action id="cheat" everyday="true">
    <grammar>cheat|win|walkthrough|solution|spoilers</grammar>
    <grammar>win|solve|finish|complete|skip [the|this] game|puzzle|story|level|case|mystery</grammar>
  </action>

  <action id="begin" everyday="true">
    <grammar>begin|reset|resume</grammar>
    <grammar>begin|start|play|resume|continue [the] game|story|adventure</grammar>
  </action>
</library>
