<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/lamproom.svg" start="720,800">
    <layer src="../art/layers/hatch-shut.svg" x="646" y="539" if="not hatch.open"/>
    <layer src="../art/layers/hatch-padlock.svg" x="745" y="596" if="hatch.locked"/>
    <layer src="../art/layers/hatch-open.svg" x="585" y="553" if="hatch.open"/>
    <layer src="../art/layers/crate.svg" x="1277" y="613" baseline="905"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="112,880 1488,880 1260,710 340,710"/>
    <obstacle points="1600,820 1600,900 1270,900 1270,820"/>
    <obstacle points="480,690 480,760 300,760 300,690"/>
    <obstacle points="1275,690 1275,760 845,760 845,690"/>
    <hotspot thing="lamps" x="653" y="316" width="78" height="120"/>
    <hotspot thing="lamproom_crate" x="1282" y="674" width="318" height="225"/>
    <hotspot thing="lamproom_crate" x="1375" y="450" width="86" height="155"/>
    <hotspot thing="lamps" points="375,154 358,169 340,240 340,471 363,501 617,501 640,471 640,240 620,163 602,153"
             stand="520,720" face="up"/>
    <hotspot exit="south" points="95,332 90,870 98,874 270,740 270,335" stand="234,796" face="left"/>
    <hotspot thing="cot" points="1203,536 841,583 839,711 870,755 1257,754 1261,558" stand="980,780" face="up"/>
    <hotspot thing="drawings" points="1080,154 850,199 834,215 1094,475 1167,472 1201,365 1217,181 1205,170"
             stand="900,790" face="up"/>
    <hotspot thing="lamproom_window" points="1348,245 1348,450 1492,450 1492,245" stand="1281,733" face="right"/>
    <hotspot thing="drum" points="323,570 315,624 321,745 444,750 470,735 447,570 392,533 348,533" stand="500,760"
             face="left"/>
    <hotspot thing="hatch" points="701,525 658,534 636,552 635,688 780,693 784,552 754,531" stand="560,722"
             face="right"/>
    <hotspot exit="in" points="752,575 715,558 671,568 668,670 752,670" stand="710,716" face="up" if="hatch.open"/>
  </picture>
</part>
