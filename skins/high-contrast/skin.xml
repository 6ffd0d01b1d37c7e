<?xml version="1.0" encoding="UTF-8"?>
<!-- The story comes first, in large type made for low vision. Nothing is decorated and nothing moves. -->
<skin format="1" name="High contrast" extends="parchment">
  <colours backdrop="#000000" panel="#000000" highlight="#14306e" line="#ffffff"
           text="#ffffff" dim="#e0e0e0" accent="#ffe600" link="#6ff2ff" error="#ffb3b3"/>

  <font for="text" family="legible" size="22" spacing="1.42"/>
  <font for="heading" family="legible" size="25" spacing="1.35" bold="true"/>
  <font for="title" family="legible" size="32" spacing="1.25" bold="true"/>
  <font for="label" family="legible" size="18" spacing="1.2"/>

  <backdrop/>
  <frame id="panel" padding="12" border="2"/>
  <frame id="popup" padding="14" border="3"/>
  <frame id="strip" padding="6" border="2"/>
  <frame id="picture" padding="2" border="2"/>
  <frame id="button" padding="11" border="2"/>

  <layout min-width="1080" min-height="620" margin="10" gap="10">
    <panel show="status" size="52" frame="strip"/>
    <row>
      <column>
        <panel show="transcript"/>
        <panel show="input" size="56" frame="strip"/>
      </column>
      <column weight="1.1">
        <panel show="room" aspect="1.9" frame="picture"/>
        <row size="260" weight="1">
          <panel show="inventory"/>
          <column weight="1.1">
            <panel show="map"/>
            <panel show="compass" size="146"/>
          </column>
        </row>
      </column>
    </row>
  </layout>
  <layout min-width="740" min-height="540" margin="5" gap="5">
    <panel show="status" size="46" frame="strip"/>
    <row>
      <panel show="transcript"/>
      <column weight="1.25">
        <panel show="room" aspect="1.6" frame="picture"/>
        <row size="150" weight="1">
          <panel show="inventory"/>
          <panel show="compass" size="212"/>
        </row>
      </column>
    </row>
    <panel show="input" size="50" frame="strip"/>
  </layout>
  <layout margin="3" gap="3">
    <panel show="status" size="44" frame="strip"/>
    <panel show="transcript"/>
    <panel show="input" size="48" frame="strip"/>
  </layout>

  <transition style="none"/>
  <room wall="#000000" floor="#000000" trim="#14306e" ink="#ffffff" light="#ffe600"
        walls="plain" floors="plain" shading="false"/>
  <icons ink="#ffffff"/>
</skin>
