<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to say the actions of ../grammar/talking.xml, and answers to what else is tried on people. -->
<library>
  <action id="give" everyday="true">
    <grammar>lend|loan|deliver|donate|gift|grant|surrender|serve|supply|provide|award|entrust|proffer|yield {noun} to {second}</grammar>
    <grammar if="is_a(second, 'person') or second == player">bring|take|carry|send|transfer|slip|deliver {noun} [back|over] to {second}</grammar>
    <grammar if="second != actor and (is_a(second, 'person') or second == player)">lend|loan|gift|grant|serve|bring|slip|fetch|sell|award {second} {noun}</grammar>
    <grammar if="is_a(second, 'person')">present|provide|supply|reward|entrust|tip {second} with {noun}</grammar>
    <grammar if="is_a(second, 'person')">share|leave {noun} with {second}</grammar>
    <grammar>give|hand|pass|turn back|over {noun} to {second}</grammar>
    <grammar if="is_a(second, 'person') or second == player">give|hand|pass {second} back {noun}</grammar>
    <grammar if="is_a(second, 'person') or second == player">give|hand|pass {second} {noun} back</grammar>
    <grammar if="is_a(second, 'person')">let {second} have|take|keep|borrow {noun}</grammar>
    <grammar if="len(nearby(actor, 'person')) == 1">hand|give over|away {noun}</grammar>
    <grammar if="len(nearby(actor, 'person')) == 1">hand in|out {noun}</grammar>
  </action>

  <action id="show" everyday="true">
    <grammar if="is_a(second, 'person')">flash|reveal|exhibit|demonstrate {noun} to|at {second}</grammar>
    <grammar>show|hold off|out {noun} to {second}</grammar>
    <grammar if="is_a(second, 'person')">confront {second} with {noun}</grammar>
    <grammar if="noun in actor and len(nearby(actor, 'person')) == 1">flash|present|produce {noun}</grammar>
  </action>

  <action id="ask" everyday="true">
    <grammar if="is_a(noun, 'person')">interrogate|interview|grill|press|pester|probe|confront {noun} about|on|regarding|over {text}</grammar>
    <grammar>inquire|enquire about|after {text}</grammar>
    <grammar>inquire|enquire of|with {noun} about {text}</grammar>
    <grammar>discuss {text} with {noun}</grammar>
    <grammar>talk|speak|chat about {text} to|with {noun}</grammar>
    <grammar>converse|gossip with {noun} about {text}</grammar>
    <grammar>have a word|chat|talk with {noun} about {text}</grammar>
    <grammar fallback="true" if="addressee()">discuss {text}</grammar>
  </action>

  <action id="ask_for" everyday="true">
    <grammar>request|demand {second} from|of {noun}</grammar>
    <grammar if="addressee()">request|demand {second}</grammar>
    <grammar>plead with {noun} for {second}</grammar>
  </action>

  <action id="tell" everyday="true">
    <grammar>mention|explain|describe|report|confess|admit {text} to {noun}</grammar>
    <grammar>remind|notify|alert|advise|brief {noun} about|of|that {text}</grammar>
    <grammar>let {noun} know about|that {text}</grammar>
  </action>

  <action id="talk" everyday="true">
    <grammar if="is_a(noun, 'person')">address|interview|interrogate|engage|meet|accost|confront {noun}</grammar>
    <grammar>gossip|communicate|socialise|socialize|natter to|with {noun}</grammar>
    <grammar>have a [quick|little] word|chat|talk|conversation with|to {noun}</grammar>
    <grammar>start|begin|strike-up a conversation|chat with {noun}</grammar>
    <grammar>introduce myself|yourself to {noun}</grammar>
    <grammar>get {noun} talking</grammar>
    <grammar if="is_a(noun, 'person')">interrupt {noun}</grammar>
  </action>

  <action id="greet" everyday="true">
    <grammar>howdy|hiya|yo|ahoy|heya|good-afternoon|excuse-me|excuse-myself|pardon-me [there]</grammar>
    <grammar if="is_a(noun, 'person')">howdy|hiya|yo|ahoy|good-afternoon|excuse-me|welcome {noun}</grammar>
    <grammar>introduce myself|yourself</grammar>
    <grammar>shake hands with {noun}</grammar>
    <grammar if="is_a(noun, 'person')">shake {noun} hand|by-the-hand</grammar>
    <grammar if="is_a(noun, 'person')">high-five|fist-bump {noun}</grammar>
    <grammar>hi|hello|hey game|computer|world|everyone|everybody|anyone|anybody</grammar>
  </action>

  <action id="say" everyday="true">
    <grammar>exclaim|mutter|murmur|mumble|declare|announce|respond|holler|bellow|intone|pronounce|proclaim {text}</grammar>
    <grammar>exclaim|mutter|murmur|mumble|announce|respond|holler|bellow {text} to|at {noun}</grammar>
  </action>

  <action id="yes" everyday="true">
    <grammar>agree|yup|indeed|absolutely</grammar>
    <grammar>nod my|your head</grammar>
  </action>

  <action id="no" everyday="true">
    <grammar>disagree|refuse|decline</grammar>
    <grammar>shake [my|your] head</grammar>
  </action>

  <action id="thank" everyday="true">
    <grammar>apologise|apologize to {noun}</grammar>
    <grammar>compliment|praise|congratulate|flatter|forgive|thanks {noun}</grammar>
    <grammar>cheers|ta|thx|many-thanks|thanks-a-lot</grammar>
  </action>

  <action id="persuade" everyday="true">
    <grammar if="is_a(noun, 'person')">persuade|convince|accuse|blame|arrest|coax|bribe|charm|trick|fool|deceive|distract|hire|recruit|invite|befriend|teach|lure|tempt {noun}</grammar>
    <grammar if="is_a(noun, 'person')">comfort|console|reassure|calm|soothe|encourage|cheer|amuse|entertain|impress|tame|silence|hush [up|down] {noun}</grammar>
    <grammar if="is_a(noun, 'person')">reason|plead|negotiate|bargain|haggle|argue|flirt|joke|agree|disagree|sympathise|sympathize with {noun}</grammar>
    <grammar if="is_a(noun, 'person')">lie|complain|confess|propose|appeal|boast to {noun}</grammar>
    <grammar if="is_a(noun, 'person')">appease|attract|acknowledge|command|obey|escort|guide|dismiss|hypnotise|hypnotize {noun}</grammar>
    <grammar if="is_a(noun, 'person')">confuse|contact|warn|worry|betray|trust|believe|pardon|adopt|adore|imitate|mimic {noun}</grammar>
    <grammar if="is_a(noun, 'person')">punish|rebuke|defy|bother|disturb|pester|nag|evict|banish {noun}</grammar>
    <grammar if="is_a(noun, 'person')">advise|appoint|educate|excite|honour|honor|influence|instruct|reject|respect|reward|surprise|doubt|suspect {noun}</grammar>
  </action>

  <action id="offend" everyday="true">
    <grammar if="is_a(noun, 'person')">insult|threaten|mock|taunt|tease|scold|bully|intimidate|blackmail|scare|frighten|startle|annoy|provoke|curse {noun}</grammar>
    <grammar if="is_a(noun, 'person')">rob|mug|pickpocket|kidnap|pinch|trip|shoo|challenge|capture|restrain|poison {noun}</grammar>
    <grammar if="is_a(noun, 'person')">handcuff|gag|imprison|drug|muzzle|lasso|shock|expose|unmask|undress {noun}</grammar>
  </action>

  <action id="aid" everyday="true">
    <grammar>assist|aid|rescue|protect|defend|guard|heal|cure|treat|bandage|nurse|revive|tend|shield {noun}</grammar>
    <grammar if="is_a(noun, 'person')">help [out|up] {noun}</grammar>
    <grammar>resuscitate|resurrect|liberate|preserve {noun}</grammar>
    <grammar>look after {noun}</grammar>
    <grammar>care for {noun}</grammar>
    <grammar>take care of {noun}</grammar>
    <grammar>shelter|relieve {noun}</grammar>
  </action>

  <action id="trade" everyday="true">
    <grammar>barter|haggle|bargain|shop|gamble|bet</grammar>
    <grammar>bet|wager|rent|pawn|auction|spend|swap|exchange|barter {noun}</grammar>
    <grammar>swap|exchange|barter|trade {noun} for|with {second}</grammar>
  </action>
</library>
