<?xml version="1.0" encoding="UTF-8"?>
<!-- The town takes most of the window, and the story runs down its side. -->
<skin format="1" name="Outbreak" extends="midnight">
  <font for="text" family="sans" size="17" spacing="1.32"/>
  <layout min-width="900" min-height="540" margin="8" gap="8">
    <row>
      <column weight="2.7">
        <panel show="room" frame="picture"/>
        <panel show="status" size="44" frame="strip"/>
      </column>
      <column>
        <panel show="transcript" weight="2.6"/>
        <panel show="inventory"/>
        <panel show="input" size="44" frame="strip"/>
      </column>
    </row>
  </layout>
  <layout margin="4" gap="4">
    <panel show="room" weight="2.4" frame="picture"/>
    <panel show="transcript"/>
    <panel show="input" size="44" frame="strip"/>
    <panel show="status" size="40" frame="strip"/>
  </layout>
  <transition style="fade" seconds="0.2"/>
</skin>
