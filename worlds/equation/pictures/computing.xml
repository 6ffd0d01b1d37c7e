<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/computing.svg" start="420,800">
    <layer src="../art/layers/computing-fire.svg" x="1243" y="599" frames="4" fps="5"/>
    <layer src="../art/layers/desk.svg" x="492" y="461" baseline="790"/>
    <layer src="../art/layers/stool.svg" x="956" y="687" baseline="836"/>
    <layer src="../art/layers/ledger-heaps.svg" x="0" y="771" baseline="905"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="30,801 30,880 1570,880 1570,801 1400,710 200,710"/>
    <obstacle points="1360,690 1360,742 1160,742 1160,690"/>
    <obstacle points="964,728 964,802 476,802 476,728"/>
    <obstacle points="1081,814 1081,848 939,848 939,814"/>
    <obstacle points="345,850 345,900 0,900 0,850"/>
    <hotspot thing="foolscap" x="0" y="792" width="321" height="107"/>
    <hotspot thing="computing_notices" x="514" y="356" width="59" height="78"/>
    <hotspot thing="computing_notices" x="760" y="337" width="56" height="75"/>
    <hotspot thing="computing_window" points="811,97 799,110 823,554 1162,559 1189,102" stand="1010,716" face="up"/>
    <hotspot thing="volumes" points="201,183 209,700 476,705 493,191 489,183" stand="350,725" face="up"/>
    <hotspot thing="desk" points="508,541 493,638 511,795 934,791 947,626 914,562 583,536" stand="540,812" face="up"/>
    <hotspot thing="computing_stove" points="1159,675 1172,733 1326,737 1336,725 1295,0 1254,0" stand="1114,747"
             face="right"/>
    <hotspot exit="west" points="6,307 14,791 22,795 165,708 171,312" stand="140,771" face="left"/>
    <hotspot exit="east" points="1434,307 1435,708 1578,795 1586,791 1594,307" stand="1460,771" face="right"/>
    <hotspot thing="star_chart" points="538,163 538,307 752,307 752,163" stand="797,716" face="left"/>
    <hotspot thing="stool" points="973,687 962,698 957,840 1058,845 1056,693" stand="911,855" face="right"/>
    <hotspot thing="ledger" points="716,551 679,565 668,625 751,655 829,619 806,557" stand="690,812" face="up"/>
    <hotspot thing="desk_lamp" points="605,487 593,516 615,595 660,601 687,516 683,496 645,459" stand="620,812"
             face="up"/>
  </picture>
</part>
