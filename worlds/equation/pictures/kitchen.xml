<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/kitchen.svg" start="800,800">
    <layer src="../art/layers/range-fire.svg" x="687" y="585" frames="4" fps="6"/>
    <layer src="../art/layers/kettle-steam.svg" x="712" y="385" frames="6" fps="5"/>
    <layer src="../art/layers/bin-lid.svg" x="1234" y="573" if="not flour_bin.open"/>
    <layer src="../art/layers/bin-lid-off.svg" x="1339" y="624" if="flour_bin.open"/>
    <layer src="../art/layers/kitchen-table.svg" x="208" y="595" baseline="852"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="30,801 30,880 1570,880 1570,801 1400,710 200,710"/>
    <obstacle points="635,790 635,864 192,864 192,790"/>
    <obstacle points="900,690 900,720 570,720 570,690"/>
    <obstacle points="1395,690 1395,742 1225,742 1225,690"/>
    <obstacle points="530,690 530,718 200,718 200,690"/>
    <hotspot thing="jugs" x="522" y="278" width="428" height="70"/>
    <hotspot thing="kitchen_table" x="219" y="599" width="396" height="102"/>
    <hotspot thing="dresser" points="222,317 214,570 224,704 501,709 516,570 508,317" stand="350,735" face="up"/>
    <hotspot thing="kitchen_range" points="601,541 573,572 590,711 887,706 899,572 855,380 825,380" stand="735,735"
             face="up"/>
    <hotspot exit="north" points="969,322 977,690 1168,695 1181,322" stand="1075,716" face="up"/>
    <hotspot thing="hams" points="980,95 980,285 1385,285 1385,95" stand="1182,716" face="up"/>
    <hotspot exit="west" points="6,307 14,791 22,795 165,708 171,312" stand="140,771" face="left"/>
    <hotspot exit="down" points="1440,323 1435,708 1582,798 1590,793 1590,328" stand="1450,760" face="right"/>
    <hotspot thing="pans" points="605,145 605,260 865,260 865,145" stand="735,726" face="up"/>
    <hotspot thing="flour_bin" points="1288,591 1239,605 1242,729 1343,733 1351,605" stand="1200,745" face="right"/>
    <hotspot thing="kettle" points="715,387 661,494 650,538 658,557 722,557 760,497 779,392" stand="660,735" face="up"/>
    <hotspot thing="dough" points="484,599 391,639 380,656 514,667 574,650 570,638" stand="650,850" face="left"/>
    <hotspot thing="lamproom_door" points="1095,480 1095,535 1180,535 1180,480" stand="1075,716" face="up"/>
  </picture>
</part>
