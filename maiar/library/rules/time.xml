<?xml version="1.0" encoding="UTF-8"?>
<!-- Only in a world that has a time of day. A long wait is the action "wait" with a number of minutes. -->
<library>
  <action id="wait_until" only-with="time">
    <means action="wait" number="minutes_until(text)" text="None" if="minutes_until(text)"/>
    <refuse id="wait_until.already" if="minutes_until(text) == 0"/>
    <refuse id="wait_until.unknown"/>
  </action>

  <action id="wait_for" only-with="time" needs="noun:known">
    <means action="wait" number="60" noun="None" if="noun"/>
    <means action="wait" number="minutes_in(text)" text="None" if="0 &lt; (minutes_in(text) or 0) &lt;= 24 * 60"/>
    <refuse id="wait_for.long" if="minutes_in(text)"/>
    <refuse id="wait_for.unknown"/>
  </action>

  <action id="tell_time" only-with="time" meta="true">
    <perform><report id="tell_time.done"/></perform>
  </action>
</library>
