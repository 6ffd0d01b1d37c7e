<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to speak to someone. -->
<library>
  <rephrase as="give {thing} to me" if="actor != player and actor.obeys">can|could|may|might i [please] have|borrow|get {thing}</rephrase>
  <rephrase as="take {thing}" guess="true" if="actor == player and not carrier(noun)">can|could|may|might i [please] have|borrow {thing}</rephrase>
  <rephrase as="ask for {words}" if="actor == player and addressee()">can|could|may|might i [please] have|borrow {words}</rephrase>
  <!-- Put to someone, a question is speech. -->
  <rephrase as="{words}" if="actor != player">can|could|will|would you {words}</rephrase>
  <rephrase as="ask about {@question-words} {words}" if="actor != player">{@question-words} {words}</rephrase>
  <rephrase as="ask {person} about {words}">
    ask|inquire|enquire|question|interrogate|interview|consult [of|with|to] {person} [,] about|after|concerning|regarding|re|over {words}
    talk|speak|chat [to|with|at] {person} [,] about|of|on|concerning|regarding {words}
    ask|get {person} to tell|teach|inform me|us [more|all|something|everything] about|of {words}
    ask|get|tell {person} to explain|describe|talk-about {words}
    find out what {person} knows|thinks|says|has-to-say about|of {words}
    see if|whether {person} knows [anything] [about] {words}
    bring-up|raise {words} with {person}
    check|confer|consult with {person} about|on {words}
    see|hear what {person} knows|thinks|says|has-to-say about|of {words}
    find out [about] {words} from {person}
    find out from {person} [about] {words}
    does {person} know [anything] [about] {words}
    what does {person} know|think|say about|of {words}
  </rephrase>
  <rephrase as="ask {owner} about {words}">
    pick [the] {owner} brain|brains about|on|over {words}
    get|ask|seek|hear [the] {owner} opinion|view|views|thoughts|advice|take on|about|of {words}
  </rephrase>
  <rephrase as="tell {person} about {words}">
    explain|mention|report to {person} [about|that] {words}
    let {person} know [about|that] {words}
  </rephrase>
  <rephrase as="ask {person} about {@question-words} {words}">{@question-words} {words} , {person}</rephrase>
  <rephrase as="ask about {@question-words} {words}" if="addressee()">
    ask {@question-words} {words}
  </rephrase>
  <rephrase as="ask about {words}" if="addressee()">
    ask if|whether {words}
    ask around about {words}
    bring up the subject|topic|matter of {words}
    do you know|have|remember [anything] [about] {words}
    have you seen|got|heard-of {words}
    what do you know|think about|of {words}
  </rephrase>
  <rephrase as="ask about {remark}" if="addressee()" guess="true">ask {remark}</rephrase>
  <rephrase as="ask about yourself" if="addressee()">
    who|how|what are you [doing] [here|today]
    whats|what-is your name
    tell me about yourself
  </rephrase>
  <rephrase as="ask about {@question-words} {words} your {words2}" if="addressee()">{@question-words} {words} your {words2}</rephrase>
  <rephrase as="talk to {person}">
    hello|hi|hey|good-morning|good-evening|good-afternoon|excuse-me [there] [,] {person} [,] [how-are-you]
    wish|bid {person} [a] good-morning|good-evening|good-day|good-afternoon|hello
    introduce myself to {person}
    see|hear|find-out what {person} has-to-say|wants|knows|says
    start|begin|have|strike-up|make [a] conversation|chat|small-talk with {person}
    say something|anything to {person}
    ask {person} a question
    pass the time of day with {person}
  </rephrase>
  <rephrase as="examine her">who|whos [is] the|that|this @women</rephrase>
  <rephrase as="examine him">who|whos [is] the|that|this @men</rephrase>
  <rephrase as="{command} her" guess="true">{command} [the|that|this] @women</rephrase>
  <rephrase as="{command} him" guess="true">{command} [the|that|this] @men</rephrase>
  <rephrase as="{command} her {words}" guess="true">{command} the|that|this @women {words}</rephrase>
  <rephrase as="{command} him {words}" guess="true">{command} the|that|this @men {words}</rephrase>
  <rephrase as="follow me" if="actor != player">come [along] with-me|here|along</rephrase>
  <rephrase as="goodbye {person}">
    bid|wish|tell {person} [a] farewell|goodbye|goodnight|good-night|adieu
    bid farewell|goodbye|goodnight to {person}
    take my|your leave of {person}
  </rephrase>
  <rephrase as="thank {person}">thanks|thank-you [,] {person}</rephrase>
  <rephrase as="{person}, {command}">[can-you|could-you|will-you|would-you] [please] {command} [please] , {person}</rephrase>
  <rephrase as="{person}, {command}">
    have|make|let {person} {command}
    want|need|would-like|id-like|persuade|convince|urge|request|direct|invite|encourage|force {person} to {command}
    {person} should|must|needs-to|has-to|can-you|could-you|will-you|would-you {command}
    could|would {person} please {command}
  </rephrase>
  <!-- A saved game is not named like this. -->
  <rephrase as="rescue {thing}">save {thing}</rephrase>
</library>
