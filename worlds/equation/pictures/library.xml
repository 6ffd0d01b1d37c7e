<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/library.svg" start="1400,800">
    <layer src="../art/layers/armchair.svg" x="1057" y="537" baseline="800"/>
    <layer src="../art/layers/reading-table.svg" x="944" y="567" baseline="772"/>
    <layer src="../art/layers/globe.svg" x="227" y="583" baseline="850"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="30,801 30,880 1570,880 1570,801 1400,710 200,710"/>
    <obstacle points="1291,756 1291,812 1039,812 1039,756"/>
    <obstacle points="1113,742 1113,784 927,784 927,742"/>
    <obstacle points="451,816 451,862 209,862 209,816"/>
    <obstacle points="1395,690 1395,732 1245,732 1245,690"/>
    <obstacle points="940,690 940,726 660,726 660,690"/>
    <hotspot thing="shelves" x="969" y="99" width="241" height="450"/>
    <hotspot thing="shelves" points="184,93 192,700 660,705 673,93" stand="420,725" face="up"/>
    <hotspot exit="east" points="1434,307 1435,708 1578,795 1586,791 1594,307" stand="1460,771" face="right"/>
    <hotspot thing="library_window" points="700,118 700,453 900,453 900,118" stand="946,716" face="left"/>
    <hotspot thing="library_stove" points="1300,0 1263,726 1374,729 1382,710 1340,0" stand="1370,760" face="left"/>
    <hotspot thing="armchair" points="1154,536 1099,548 1077,574 1056,674 1066,779 1094,805 1236,805 1264,779 1274,678
             1253,574 1222,545" stand="1150,830" face="up"/>
    <hotspot thing="globe" points="318,582 264,609 226,685 250,852 258,860 402,860 434,685 395,608 365,588"
             stand="479,870" face="left"/>
    <hotspot thing="ladder" points="366,722 410,150 340,150 284,722" stand="455,732" face="left"/>
    <hotspot thing="atlas" points="730,456 730,622 869,625 871,460 854,451" stand="700,745" face="right"/>
    <hotspot thing="journal" points="980,564 944,629 968,775 1068,780 1095,627 1073,606" stand="920,800" face="right"/>
    <hotspot thing="candle" points="962,545 962,633 1000,633 1000,545" stand="946,716" face="up"/>
  </picture>
</part>
