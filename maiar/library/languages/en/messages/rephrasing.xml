<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="caution.negation" with="command thing entry">
    Very well. Nothing happens until you ask for it, so just say what you do want to do.
  </message>
  <message id="caution.supposition" with="command thing entry">
    Nothing has been done. <if cond="command">To find out, type <link>{command}</link>.<else/>To find out, type it as a command.</if>
    <report id="caution.safety"/>
  </message>
  <message id="caution.advice" with="command thing entry">
    That is for you to decide. <if cond="command">To try it, type <link>{command}</link>.</if> <report id="caution.safety"/>
  </message>
  <message id="caution.method" with="command thing entry">
    <if cond="command">To try it, type <link>{command}</link>. If that fails, the reply may tell you why.
    <else/>Say what to do in a few plain words, or ask <link>what can I do</link>.</if>
    <if cond="has_hints()">You can also ask for a <link>hint</link>.</if>
  </message>
  <message id="caution.later" with="command thing entry">
    Nothing has been done. <if cond="command">When you want to, type <link>{command}</link>.</if>
  </message>
  <message id="caution.condition" with="command thing entry">
    I can't follow a condition, so nothing has been done. <if cond="command">To go ahead anyway, type <link>{command}</link>.</if>
  </message>
  <message id="caution.choice" with="command thing entry">
    You will have to choose<if cond="command">: <link>{command}</link>, for one</if>.
  </message>
  <message id="caution.safety">
    <if cond="is_real_time()">You can <link>save</link> first.<else/>You can always <link>undo</link> afterwards.</if>
  </message>
  <message id="remark.idle" with="command thing entry">Take your time. For ideas, ask <link>what can I do</link>.</message>
  <message id="remark.feeling" with="command thing entry">
    Say what you want to do about that. For ideas, ask <link>what can I do</link>.
  </message>
  <message id="remark.upset" with="command thing entry">
    Short commands work best. Try <link>look</link>, ask <link>what can I do</link>, or type <link>help</link>.
  </message>
  <message id="surroundings.idle" with="command thing entry">
    That part of the surroundings {tense('needs', 'needed')} no attention. Try typing <link>look</link>.
  </message>
  <message id="parser.comment">[Noted.]</message>
  <message id="parser.rephrased" with="command">(reading that as “{command}”)</message>
  <message id="parser.aside" with="words">(leaving aside {['“' + word + '”' for word in words]})</message>
  <message id="parser.tangled">That is more than I can follow at once. Try one short command at a time.</message>
  <message id="movement.which-way" with="command thing entry">
    Say which way by its name. <if cond="exits(actor)">{You('can')} go {either(exits(actor))}.<else/>There {tense('is', 'was')} no obvious way out.</if>
  </message>
  <message id="fact.recalled" with="command thing entry">
    <if cond="entry">{You('recall')}: {entry}<else/>{You('know')} of that, but there {tense('is', 'was')} no more to recall.</if>
  </message>
  <message id="fact.intangible" with="command thing entry">
    That is something you know, not something you can handle. You could ask or tell someone about it, or read your <link>notes</link>.
  </message>
  <message id="wait.how-long" with="command thing entry">Say how long to wait, as in “wait 20 minutes” or “wait until 10pm”.</message>
  <message id="question.unanswered" with="command thing entry">
    I can't answer that, but you can ask where something is, what is in it, <link>who is here</link> or <link>what can I do</link>.
  </message>
</library>
