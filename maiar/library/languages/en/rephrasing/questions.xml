<?xml version="1.0" encoding="UTF-8"?>
<!-- Questions become the commands that answer them, from what the player can see or has seen. -->
<library>
  <rephrase as="{@question-words} {words}">@look-verbs [at|,] {@question-words} {words}</rephrase>
  <rephrase as="is {words} {@states}">
    @look-verbs [to-see] if|whether|that {words} is|are [still|now|already] {@states}
    is|are {words} still|now|already|currently|switched|turned {@states}
    isnt|arent|was {words} {@states}
    is|are {words} {@states} or {word}
  </rephrase>
  <rephrase as="is it {@states}">@look-verbs [to-see] if|whether its {@states}</rephrase>
  <rephrase as="is {words} locked">did|have i lock|locked|unlock|unlocked {words}</rephrase>
  <rephrase as="what is {@spots} {words}">
    @look-verbs [to-see] if|whether anything|something is [hidden|hiding] {@spots} {words}
  </rephrase>
  <rephrase as="look in {container}">
    what {container} has|holds|contains [in-it|inside]
    @inspections|check-out {container} contents|interior
  </rephrase>
  <rephrase as="does {words}">see|check|find-out|i-wonder [to-see] if|whether {words}</rephrase>
  <rephrase as="is there {words}">@look-verbs [to-see] if|whether there-is|theres|there-are {words}</rephrase>

  <rephrase as="{@question-words} is {words}">{@question-words} might|could|would|may|can|will|exactly|do-you-think|on-earth|the-hell|the-heck be|is {words}</rephrase>

  <!-- Things -->
  <rephrase as="inventory">what|whats [is|do-i-have|have-i-got] in|on my|the pocket|pockets|inventory|hand|hands|person</rephrase>
  <rephrase as="look in {words}">
    what|whats|anything|what-else [is|are|was|lies|is-there|there] [hidden|kept|left|useful|interesting|else] @like-in {words}
    is|are [there] anything|something|any-things|anything-else [else|hidden|useful|interesting|left] @like-in {words}
    what does|do {words} contain|hold|have-in-it|have-inside
    does {words} contain|hold|have anything [in-it|inside]
    what can|do i see @like-in|through {words}
  </rephrase>
  <rephrase as="look in {container}">is|are there {words} @like-in {container}</rephrase>
  <rephrase as="look in {container}">look|search|check|hunt for {words} @like-in {container}</rephrase>
  <rephrase as="look on {supporter}">is|are there {words} @like-on {supporter}</rephrase>
  <rephrase as="look in it" whole="true" if="mentioned()">what|whats|anything|is-there-anything [is] inside|in-there|in-it</rephrase>
  <rephrase as="examine {thing}">what|whats [is] shown|showing|displayed|drawn|painted|pictured on|in {thing}</rephrase>
  <rephrase as="look on {words}">
    what|whats|anything|what-else [is|are|lies|is-there|there] [@postures] @like-on {words}
    is|are [there] anything|something [else|useful|interesting] @like-on {words}
  </rephrase>
  <rephrase as="look {@hiding-places} {words}">
    what|whats|anything [is|are|lies|is-there|there] [hidden|hiding] {@hiding-places} {words}
    is|are [there] anything|something [hidden|hiding] {@hiding-places} {words}
  </rephrase>
  <rephrase as="look {@spots} {thing}">do|can|did i|we see|notice|find|spot anything|something [else|useful|interesting|hidden] {@spots} {thing}</rephrase>
  <rephrase as="read {words}">
    what does|do|did {words} say|read
    what|whats|is-there-anything|is-anything [is] written|printed on|in {words}
    what does it say on|in {words}
    what {words} says|say
    read|examine|x|look-at|check|study [the] @inscriptions on|in|of {words}
  </rephrase>
  <rephrase as="examine {words}">
    what|how does|do {words} look [like]
    what {words} looks|look like
    what|whats [is|are] {words} like|made-of|wearing|carrying|holding|doing|about
    what colour|color|size|shape|kind-of|sort-of|type-of is|are {words}
    what kind|sort|type of {words} is|are it|this|that|they
    what does|do {words} have|show|depict
    what has {words} got
    how big|heavy|old|large|tall|long|deep is|are {words}
    is there anything special|unusual|interesting|odd|strange about|on {words}
    whats|what-is special|wrong|up|the-matter about|with {words}
    tell me [more] about {words}
    more about {words}
    who|what {words} is|are
  </rephrase>
  <rephrase as="examine {thing}">
    what-about|how-about {thing}
    what|whats|who|whos [is|are] this|that|these|those {thing}
    show me {thing}
  </rephrase>
  <rephrase as="examine it" whole="true" if="mentioned() and can_see(actor, mentioned())">
    look closer|more-closely|harder
    take|have|get a|another closer|close|better|second|good look
    tell me more
    more [detail|details|info]
  </rephrase>
  <rephrase as="examine {thing}" guess="true">is|are {thing} {word}</rephrase>
  <rephrase as="smell {words}">what|how does|do {words} smell [like|of]</rephrase>
  <rephrase as="touch {words}">what|how does|do {words} feel [like]</rephrase>
  <rephrase as="listen to {words}">what|how does|do {words} sound [like]</rephrase>
  <rephrase as="listen">
    what do|can i hear
    do|can i hear anything|something
    whats|what-is|what-was that|the noise|sound
  </rephrase>
  <rephrase as="smell">
    what do|can i smell
    whats|what-is that|the smell
  </rephrase>
  <rephrase as="count {words}">how many {words} [are|is|do|can|have] [there|i-have|i-see|i-got|left] [here|left]</rephrase>
  <rephrase as="count {thing} {@within} {thing2}">how many {thing} are|is [there] {@within} {thing2}</rephrase>
  <rephrase as="what can i do with {words}">
    what|whats [is|are] {words} for|used-for|good-for
    what does|do {words} do|open|unlock|fit
    what do|should|could|shall i do with {words}
    what to do with {words}
    how does|do {words} work
    what can|do|should i use {words} for|on
  </rephrase>
  <rephrase as="where is {words}">
    where can|could|do|would|might|will i|we find|get {words}
    where did|has|have {words} go|gone|get-to|got-to|went|end-up|ended-up|disappear-to
    where did|have i [last] leave|left|put|drop|dropped|see|seen|find|get {words}
    where could|would|might|can|should {words} be
    whered {words} go
    whered i [last] leave|put|drop|see|find {words}
    wheres {words} gone|got-to|at
    where is|are {words} at|located|hidden|kept
    where {words} is|are|was|went
    whereabouts is|are {words}
    who has|has-got|took {words}
    whos got {words}
    do i [still] have|carry {words}
    have i [still] got {words}
    am i [still] carrying|holding|wearing {words}
    is|are there [any] {words} [here|nearby|around|anywhere|around-here|in-here]
    is|are {words} [still] here|nearby|around|there|in-here
    do|can i see {words}
    which way is|to {words}
    how do|can i get [back] to {words}
    what room is|are {words} in
  </rephrase>
  <rephrase as="where is {thing}">any {thing} [here|around|nearby|left]</rephrase>
  <rephrase as="where is {thing}">is|are {thing} [still] @like-in|@like-on|under|with {words}</rephrase>

  <!-- The place, and who is in it -->
  <rephrase as="look">
    what|which room|place|area|location is this|it
    what|which room|place|area|location am-i|are-we [in|at]
    what|whats|where|wheres [is] this place|room
    where are we
    where is this|here
    where i am
    what|what-else do|can i|you|we see [here|around-me]
    what|whats|what-else [is|is-there|there] here|around|around-me|around-here|in-here|nearby|in-this-room|in-the-room|in-front-of-me|going-on|happening
    is there anything [else|interesting|useful] here|around|in-here|in-this-room|in-the-room|to-see
    anything|what else
    what|whats [is] this room|place called
    take|have a closer|close|better|second look
    what things|items|objects are here|there|around
    what does this|the room|place look like
    describe|show-me [my|the] surroundings|scene|location|room|area
  </rephrase>
  <rephrase as="who is here">
    who|whos|who-else [is] @whereabouts|out-here|out-there|about|home|around|nearby|present|with-me|in-here|in-the-room|in-this-room
    [is] [there] anyone|anybody|someone|somebody [else] here|there|around|nearby|home|in-here|in-the-room
    who can|do|should i talk-to|speak-to|see|ask|talk-with
    am i alone
    where is everyone|everybody
  </rephrase>
  <rephrase as="who is here" if="noun == actor.room">who|whos|who-else [is] in {room}</rephrase>
  <rephrase as="look" if="noun == actor.room">what|whats|what-else [is] in {room}</rephrase>
  <rephrase as="exits">
    which|what way|ways|direction|directions can|could|should|do|shall i|we go|take|walk
    where [else] can|could|should|do|shall i|we go [to] [next|from-here]
    where to [go] [next]
    what|which|where are [the|my] [available|possible] exits|ways-out|directions
    what|which exits|directions|ways [are-there|are-available|are-here]
    is|are there [a|an|any|another] exit|exits|way-out|ways-out|other-exits
    where|wheres [is] the exit|way-out
    how do|can i get-out|leave|get-out-of-here
    which way [is-out]
    is there a|an|any|another way|exit|path [to] [the] @directions
    is there a|any|another way out of here|this-room|this-place
    how many exits|ways-out [are-there]
    are there [any] other|more rooms|places
  </rephrase>
  <rephrase as="look {direction}">
    what|whats [is|lies] [to|in] [the] {direction} [of-here|from-here|of-me|the-stairs|the-ladder|the-steps|there]
    where does {direction} go|lead
    what do|can i see [to] [the] {direction}
  </rephrase>
  <rephrase as="look up">what|whats [is] above [me|us]</rephrase>
  <rephrase as="look down">what|whats [is] below|beneath [me|us]</rephrase>
  <rephrase as="where does {door} lead">
    where does|do {door} go|lead|take-me [to]
    what|whats [is|lies] behind|beyond|through|past|on-the-other-side-of {door}
  </rephrase>
  <rephrase as="exits">where does|do|this|that [the|this|that|these] @ways go|lead [to]</rephrase>
  <rephrase as="map">
    where have i been
    where|which-way did i come from|in
    what|which rooms|places have i visited|seen|been-to|been-in
  </rephrase>

  <!-- The player and the game -->
  <rephrase as="inventory">
    what have i got [on|on-me|with-me|in-my-pockets|in-my-pocket|in-my-inventory]
    what do i have on|on-me|with-me|in-my-inventory|in-my-pockets
    what|which items|things|objects|stuff do-i-have|am-i-carrying|have-i-got|am-i-holding
    what i have|am-carrying|am-holding|got
    take stock of my|our gear|things|stuff|items|belongings|possessions|equipment|inventory
    [look-at|examine] what im|i-am carrying|holding|wearing
    do|am|have i have|carrying|holding|wearing|got anything [on-me|with-me|useful]
    [what-is|whats|what-are|show-me|show|list] my inventory|items|stuff|things|belongings|possessions
  </rephrase>
  <rephrase as="examine me">
    who|what|how am i
    what|how do i look [like]
    whats|what-is my name
    am i ok|okay|hurt|injured|alright
    [check|show] [my] health|hp|condition
  </rephrase>
  <rephrase as="score">
    whats|what-is|show-me|show|check my|the score
    how many points|turns|moves [do-i-have|have-i-got|have-i-taken]
    how am i doing
    am i winning
  </rephrase>
  <rephrase as="goals" only-with="goal">
    whats|what-is|what-are my|the goal|goals|objective|objectives|mission|quest|task|tasks|aim|purpose|point
    what am i supposed|meant|trying to do|be-doing [here]
    show-me|see|look-at my|the goals|objectives|tasks
    why am i here
  </rephrase>
  <rephrase as="hint">
    whats|what-is|what-are my|the goal|goals|objective|mission|quest|task|aim|purpose|point [of-the-game|of-this-game|of-this]
    what am i supposed|meant|trying to do|be-doing [here|next]
    what do|should|shall|must i|we [need-to|have-to] do [here|next|first]
    what [to] do [next]
    whats next
    now what
    why am i here
    what am i doing here
    how do|can i win [the-game|this-game]
    i dont|do-not know what to do [next]
    i have no idea [what-to-do]
    no idea|clue
    im|i-am [@degrees|totally|completely] stuck|lost|confused
    [i-need|i-want|can-i-have|can-i-get|any] [a|some|another] hint|hints|clue|clues
  </rephrase>
  <rephrase as="what can i do">
    what [else] can|could i|you|we do|try [here]
    what are my|the options|choices
    what|which things|items|objects can i take|use|pick-up|interact-with
    what can i take|use|pick-up|interact-with|examine|look-at|open
    what is there to do [here]
    what should|shall i look-at|examine|take|try|use|open|pick-up [first|next]
    is there anything [else] i can do|take|use
    options
  </rephrase>
  <rephrase as="help">
    what|which commands|words|verbs can-i-use|are-there|do-you-know|do-you-understand|are-available|work
    what are the commands|controls|rules|instructions
    what can|do|should i type|say
    how does this|it|this-game|the-game work
    how do-i|do-you|to play [this|this-game|the-game]
    i need|want [some] help
    i dont understand|get-it
  </rephrase>
  <rephrase as="time" only-with="time">
    whats|what-is|do-you-have|do-you-know|tell-me the time
    how late is it
    what time it is
  </rephrase>
  <rephrase as="notes" only-with="fact">
    what do|have|did i know|learned|learnt|learn|found-out|find-out|discovered [so-far|yet]
    what clues|facts|evidence do-i-have|have-i-got|have-i-found [so-far]
    show-me|what-are|open|see|look-at my|the notes|clues|facts
  </rephrase>
  <rephrase as="topics {person}">what can|should|could i ask|say-to|tell|talk-to {person} [about]</rephrase>
  <rephrase as="topics">what can|should|could i ask|talk [about]</rephrase>

  <!-- Facts are known, not held. -->
  <rephrase say="fact.recalled" only-with="fact">
    examine|x|look-at|look|l|read|check|review|study|inspect|describe|consider|recall|remember|whats|what-is|what-do-i-know-about {fact}
    {fact}
  </rephrase>
  <rephrase as="tell {person} about {fact}" only-with="fact">
    show|give|mention|present|reveal|explain {fact} to {person}
    show|give {person} {fact}
    use {fact} on|with|against {person}
    confront|accuse|challenge {person} with|about|of|over {fact}
  </rephrase>
  <rephrase as="ask about {fact}" only-with="fact" if="addressee()">mention|bring-up|raise|discuss {fact}</rephrase>
  <rephrase say="fact.intangible" only-with="fact">
    {verb} [@particles|@weak-prepositions|is] {fact}
    {verb} {fact} @weak-prepositions {thing}
    {verb} {thing} @weak-prepositions {fact}
  </rephrase>

  <!-- Time -->
  <rephrase as="{verb} until {words}" guess="true">{verb} {~until} {words}</rephrase>
  <rephrase as="{verb} until {words}" guess="true">{verb} {~till} {words}</rephrase>
  <rephrase as="wait">let [some] time pass|go-by</rephrase>
  <rephrase as="wait for {duration}">
    @waits [for] {duration}
    let {duration} pass|go-by
    kill|pass|spend|skip {duration} [waiting]
  </rephrase>
  <rephrase as="wait until {words}" only-with="time">@waits until|till|til {words}</rephrase>
  <rephrase say="wait.how-long" only-with="time" last="true">wait|z {words}</rephrase>
  <rephrase as="{@waits}" aside="true">{@waits} until|till {words}</rephrase>
  <rephrase as="sleep" aside="true">sleep|nap|doze until|till {words}</rephrase>
  <rephrase say="question.unanswered" last="true">time|date</rephrase>
</library>
