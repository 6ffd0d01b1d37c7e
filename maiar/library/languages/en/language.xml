<?xml version="1.0" encoding="UTF-8"?>
<language name="English">
  <!-- What players read. A world replaces a text with <message id="…">. -->
  <include src="forms.xml"/>
  <include src="messages/parser.xml"/>
  <include src="messages/rephrasing.xml"/>
  <include src="messages/looking.xml"/>
  <include src="messages/moving.xml"/>
  <include src="messages/handling.xml"/>
  <include src="messages/working.xml"/>
  <include src="messages/talking.xml"/>
  <include src="messages/gestures.xml"/>
  <include src="messages/game.xml"/>
  <include src="messages/everyday.xml"/>
  <include src="messages/interface.xml"/>

  <!-- What players type. -->
  <dictionary src="dictionary/english.txt.gz"/>
  <include src="words.xml"/>
  <include src="nouns.xml"/>
  <include src="grammar/looking.xml"/>
  <include src="grammar/moving.xml"/>
  <include src="grammar/handling.xml"/>
  <include src="grammar/working.xml"/>
  <include src="grammar/talking.xml"/>
  <include src="grammar/gestures.xml"/>
  <include src="grammar/game.xml"/>

  <!-- Grammar in an <action everyday="true"> is tried only when no other fits. Each line opens with a word, and has
       no optional slot. -->
  <include src="everyday/looking.xml"/>
  <include src="everyday/moving.xml"/>
  <include src="everyday/handling.xml"/>
  <include src="everyday/working.xml"/>
  <include src="everyday/talking.xml"/>
  <include src="everyday/gestures.xml"/>
  <include src="everyday/replies.xml"/>
  <include src="everyday/game.xml"/>
  <include src="everyday/questions.xml"/>

  <!-- A <rephrase> puts a clause that no grammar can read into plainer words. Of equally good results, the earlier
       rule's wins. parser/rephrasings.py and parser/patterns.py give the notation. -->
  <include src="rephrasing/words.xml"/>
  <include src="rephrasing/tone_words.xml"/>
  <include src="rephrasing/counts.xml"/>
  <include src="rephrasing/tools.xml"/>
  <include src="rephrasing/speech.xml"/>
  <include src="rephrasing/instructions.xml"/>
  <include src="rephrasing/filler.xml"/>
  <include src="rephrasing/questions.xml"/>
  <include src="rephrasing/movement.xml"/>
  <include src="rephrasing/manner.xml"/>
  <include src="rephrasing/phrases.xml"/>
  <include src="rephrasing/shorthand.xml"/>
  <include src="rephrasing/loose_words.xml"/>
  <include src="rephrasing/learners.xml"/>
  <include src="rephrasing/keywords.xml"/>
  <include src="rephrasing/cautions.xml"/>
</language>
