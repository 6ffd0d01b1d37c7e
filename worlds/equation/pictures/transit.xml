<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/transit.svg" start="1350,800">
    <layer src="../art/layers/couch.svg" x="622" y="650" baseline="800"/>
    <layer src="../art/layers/ashtray.svg" x="533" y="619" baseline="806"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="30,801 30,880 1570,880 1570,801 1400,710 200,710"/>
    <obstacle points="1004,756 1004,812 604,812 604,756"/>
    <obstacle points="1390,690 1390,756 450,756 450,690"/>
    <obstacle points="615,750 615,818 525,818 525,750"/>
    <hotspot thing="transit_lantern" x="1317" y="487" width="64" height="104"/>
    <hotspot thing="circle" points="756,85 725,94 491,377 463,745 1052,750 1057,715 1029,377 795,94" stand="640,818"
             face="right"/>
    <hotspot thing="slit" points="669,576 851,576 907,0 613,0" stand="760,850" face="up"/>
    <hotspot exit="east" points="1434,307 1435,708 1578,795 1586,791 1594,307" stand="1460,771" face="right"/>
    <hotspot thing="couch" points="639,650 621,673 636,808 922,802 930,724 920,709" stand="720,822" face="up"/>
    <hotspot thing="star_list" points="243,273 243,477 407,477 407,273" stand="444,716" face="left"/>
    <hotspot thing="chronograph" points="1189,456 1145,500 1135,578 1310,583 1315,511 1303,487" stand="1180,765"
             face="up"/>
    <hotspot thing="transit_clock" points="1178,198 1178,402 1272,402 1272,198" stand="1133,762" face="right"/>
    <hotspot thing="ashtray" points="539,619 533,805 602,811 613,622" stand="490,825" face="right"/>
    <hotspot thing="tapping_key" points="930,660 916,669 922,800 972,806 987,690 977,676" stand="990,818" face="left"/>
  </picture>
</part>
