export const HEXEN_THINGS = `
# Starts
1    | Player 1 start       | PLAYA | 16 64 | player=1 | Entrance
2    | Player 2 start       | PLAYA | 16 64 | player=2 | Entrance
3    | Player 3 start       | PLAYA | 16 64 | player=3 | Entrance
4    | Player 4 start       | PLAYA | 16 64 | player=4 | Entrance
9100 | Player 5 start       | PLAYA | 16 64 | player=5 | Entrance
9101 | Player 6 start       | PLAYA | 16 64 | player=6 | Entrance
9102 | Player 7 start       | PLAYA | 16 64 | player=7 | Entrance
9103 | Player 8 start       | PLAYA | 16 64 | player=8 | Entrance
11   | Deathmatch start     | PLAYA | 16 64 | deathmatch-start
14   | Teleport destination | TELEA | 20 16 | teleport-destination
# Monsters
10030 | Ettin               | ETTNA | 25 68  | monster=175
10060 | Afrit               | FDMNX | 20 68  | monster=80
107   | Centaur             | CENTA | 20 64  | monster=200
115   | Slaughtaur          | CENTA | 20 64  | monster=250
31    | Green chaos serpent | DEMNA | 32 64  | monster=250
8080  | Brown chaos serpent | DEM2A | 32 64  | monster=250
121   | Stalker             |       | 32 70  | monster=90
120   | Stalker leader      |       | 32 70  | monster=90
8020  | Wendigo             | ICEYA | 22 75  | monster=120
114   | Dark bishop         | BISHA | 22 65  | monster=130
34    | Reiver              | WRTHA | 20 55  | monster=150
10011 | Buried reiver       |       | 20 68  | monster=150
254   | Death wyvern        | DRAGD | 20 65  | monster=640
10080 | Heresiarch          | SORCA | 40 110 | monster=5000
10100 | Zedek               | PLAYA | 16 64  | monster=800
10101 | Traductus           | CLERA | 16 64  | monster=800
10102 | Menelkir            | MAGEA | 16 64  | monster=800
10200 | Korax               | KORXA | 65 115 | monster=5000
# Weapons: weapon
8010 | Timon's axe           | WFAXA | 20 16
123  | Hammer of retribution | WFHMA | 20 16
10   | Serpent staff         | WCSSA | 20 16
8009 | Firestorm             | WCFMA | 20 16
53   | Frost shards          | WMCSA | 20 16
8040 | Arc of death          | WMLGA | 20 16
12   | Quietus piece 1       | WFR1A | 20 16
13   | Quietus piece 2       | WFR2A | 20 16
16   | Quietus piece 3       | WFR3A | 20 16
18   | Wraithverge piece 1   | WCH1A | 20 16
19   | Wraithverge piece 2   | WCH2A | 20 16
20   | Wraithverge piece 3   | WCH3A | 20 16
21   | Bloodscourge piece 1  | WMS1A | 20 16
22   | Bloodscourge piece 2  | WMS2A | 20 16
23   | Bloodscourge piece 3  | WMS3A | 20 16
# Mana: ammo
122  | Blue mana       | MAN1A | 8 8   | blue=15
124  | Green mana      | MAN2A | 8 8   | green=15
8004 | Combined mana   | MAN3A | 8 8   | blue=20 green=20
8003 | Krater of might | BMANA | 20 16 | blue=200 green=200
# Health and armour
81   | Crystal vial       | PTN1A | 20 16 | health heals=10
82   | Quartz flask       | PTN2A | 20 16 | health heals=25
32   | Mystic urn         | SPHLA | 20 16 | health heals=100
8005 | Mesh armour        | ARM1A | 20 16 | armor
8006 | Falcon shield      | ARM2A | 20 16 | armor
8007 | Platinum helm      | ARM3A | 20 16 | armor
8008 | Amulet of warding  | ARM4A | 20 16 | armor
8041 | Dragonskin bracers | BRACA | 20 16 | armor
# Artifacts: powerup
83    | Wings of wrath       | SOARA | 20 16
84    | Icon of the defender | INVUA | 20 16
86    | Dark servant         | SUMNA | 20 16
10040 | Banishment device    | TELOA | 20 16
30    | Porkalator           | PORKA | 20 16
33    | Torch                | TRCHA | 20 16
36    | Chaos device         | ATLPA | 20 16
8000  | Flechette            | PSBGA | 20 16
8002  | Boots of speed       | SPEDA | 20 16
10110 | Disc of repulsion    | BLSTA | 20 16
10120 | Ambit incant         | HRADA | 20 16
# Keys
8030 | Steel key   | KEY1A | 8 20 | key=steel-key
8031 | Cave key    | KEY2A | 8 20 | key=cave-key
8032 | Axe key     | KEY3A | 8 20 | key=axe-key
8033 | Fire key    | KEY4A | 8 20 | key=fire-key
8034 | Emerald key | KEY5A | 8 20 | key=emerald-key
8035 | Dungeon key | KEY6A | 8 20 | key=dungeon-key
8036 | Silver key  | KEY7A | 8 20 | key=silver-key
8037 | Rusted key  | KEY8A | 8 20 | key=rusted-key
8038 | Horn key    | KEY9A | 8 20 | key=horn-key
8039 | Swamp key   | KEYAA | 8 20 | key=swamp-key
8200 | Castle key  | KEYBA | 8 20 | key=castle-key
# Puzzle items: item
9002 | Yorick's skull     | ASKUA | 20 16
9003 | Heart of D'Sparil  | ABGMA | 20 16
9004 | Ruby planet        | AGMRA | 20 16
9005 | Emerald planet 1   | AGMGA | 20 16
9009 | Emerald planet 2   | AGG2A | 20 16
9006 | Sapphire planet 1  | AGMBA | 20 16
9010 | Sapphire planet 2  | AGB2A | 20 16
9007 | Daemon codex       | ABK1A | 20 16
9008 | Liber oscura       | ABK2A | 20 16
9014 | Flame mask         | ASK2A | 20 16
9015 | Glaive seal        | AFWPA | 20 16
9016 | Holy relic         | ACWPA | 20 16
9017 | Sigil of the magus | AMWPA | 20 16
9018 | Clock gear 1       | AGERA | 20 16
9019 | Clock gear 2       | AGR2A | 20 16
9020 | Clock gear 3       | AGR3A | 20 16
9021 | Clock gear 4       | AGR4A | 20 16
# Mechanisms
9011  | Statue for the skull   | STWNA | 10 62  | solid
9012  | Pedestal for the heart | GMPDA | 10 40  | solid
10091 | Spike, raised          | TSPKA | 20 128 | solid
10090 | Spike, sunk            |       | 20 128
118   | Glittering bridge      |       | 32 2   | solid
8065  | Bell                   | BBLLF | 56 120 | solid hangs
8064  | Suit of armour         | SUITA | 16 72  | solid | Spawn number
104   | Pot, tall              | POT1A | 10 32  | solid | Spawn number
105   | Pot, short             | POT2A | 10 25  | solid | Spawn number
106   | Pot, chipped           | POT3A | 15 25  | solid | Spawn number
# Lights
54    | Wall torch          | WLTRA | 20 16
55    | Wall torch, unlit   | WLTRI | 20 16
116   | Twined torch        | TWTRA | 10 64 | solid
117   | Twined torch, unlit | TWTRI | 10 64 | solid
8042  | Bull brazier        | FBULA | 20 80 | solid
8043  | Bull brazier, unlit | FBULH | 20 80 | solid
8069  | Cauldron            | CDRNB | 12 26 | solid
8070  | Cauldron, unlit     | CDRNA | 12 26 | solid
17    | Chandelier          | CDLRA | 20 60 | hangs
8063  | Chandelier, unlit   | CDLRD | 20 60 | hangs
8061  | Brass torch         | BRTRA | 6 35  | solid
8060  | Burning skull       | FSKLA | 5 10  | solid
119   | Candles             | CNDLA | 20 16
8066  | Blue candle         | CANDA | 20 16
10501 | Small flame         |       | 20 16
10500 | Small flame, brief  | FFSMA | 20 16
10503 | Large flame         |       | 20 16
10502 | Large flame, brief  | FFLGA | 20 16
# Plants
24   | Dead tree 1      | TRE1A | 10 96  | solid
25   | Dead tree 2      | TRE1A | 15 128 | solid
8062 | Tree that breaks | TRDTA | 15 180 | solid
26   | Swamp tree 1     | TRE2A | 10 150 | solid
27   | Swamp tree 2     | TRE3A | 10 120 | solid
78   | Leafy tree 1     | TRE4A | 15 180 | solid
79   | Leafy tree 2     | TRE5A | 15 180 | solid
80   | Gnarled tree 1   | TRE6A | 22 100 | solid
87   | Gnarled tree 2   | TRE7A | 22 100 | solid
8068 | Tree that burns  | XMASA | 11 130 | solid
88   | Log              | LOGGA | 20 25  | solid
60   | Vine             | SWMVA | 8 52   | solid
58   | Moss 1           | MSS1A | 20 20  | hangs
59   | Moss 2           | MSS2A | 20 24  | hangs
8101 | Shrub, small     | SHB1A | 8 24   | solid
8102 | Shrub, large     | SHB2A | 16 40  | solid
8104 | Poison mushroom  | SHRMA | 6 20   | solid
28   | Stump 1          | STM1A | 12 20  | solid
29   | Stump 2          | STM2A | 12 20  | solid
37   | Stump 3          | STM3A | 20 16
38   | Stump 4          | STM4A | 20 16
39   | Mushroom 1       | MSH1A | 20 16
40   | Mushroom 2       | MSH2A | 20 16
41   | Mushroom 3       |       | 20 16
42   | Mushroom 4       | MSH4A | 20 16
44   | Mushroom 5       | MSH5A | 20 16
45   | Mushroom 6       | MSH6A | 20 16
46   | Mushroom 7       | MSH7A | 20 16
47   | Mushroom 8       | MSH8A | 20 16
# Rock and ice
6   | Rock 1       | RCK1A | 20 16
7   | Rock 2       | RCK2A | 20 16
9   | Rock 3       | RCK3A | 20 16
15  | Rock 4       | RCK4A | 20 16 | solid
97  | Boulder 1    | RKBLA | 17 72 | solid
98  | Boulder 2    | RKBSA | 15 50 | solid
99  | Boulder 3    | RKBKA | 20 40 | solid
100 | Rubble 1     | RBL1A | 20 16
101 | Rubble 2     | RBL2A | 20 16
102 | Rubble 3     | RBL3A | 20 16
48  | Stone column | SGMPA | 8 138 | solid
49  | Stalagmite 1 | SGM1A | 8 48  | solid
50  | Stalagmite 2 | SGM2A | 6 40  | solid
51  | Stalagmite 3 | SGM3A | 8 36  | solid
52  | Stalactite 1 | SLC1A | 8 66  | solid hangs
56  | Stalactite 2 | SLC2A | 6 50  | solid hangs
57  | Stalactite 3 | SLC3A | 8 40  | solid hangs
89  | Icicle 1     | ICT1A | 8 66  | solid hangs
90  | Icicle 2     | ICT2A | 5 50  | solid hangs
91  | Icicle 3     | ICT3A | 4 32  | solid hangs
92  | Icicle 4     | ICT4A | 4 8   | solid hangs
93  | Ice spike 1  | ICM1A | 8 66  | solid
94  | Ice spike 2  | ICM2A | 5 50  | solid
95  | Ice spike 3  | ICM3A | 4 32  | solid
96  | Ice spike 4  | ICM4A | 4 8   | solid
# Statues and graves
5    | Winged statue    | STTWA | 10 62  | solid
72   | Tall gargoyle 1  | STT2A | 14 108 | solid
73   | Tall gargoyle 2  | STT3A | 14 108 | solid
8044 | Tall gargoyle 3  | GAR1A | 14 108 | solid
8045 | Tall gargoyle 4  | GAR2A | 14 108 | solid
8046 | Tall gargoyle 5  | GAR3A | 14 108 | solid
8047 | Tall gargoyle 6  | GAR4A | 14 108 | solid
8048 | Tall gargoyle 7  | GAR5A | 14 108 | solid
74   | Short gargoyle 1 | STT4A | 14 62  | solid
76   | Short gargoyle 2 | STT5A | 14 62  | solid
8049 | Short gargoyle 3 | GAR6A | 14 62  | solid
8050 | Short gargoyle 4 | GAR7A | 14 62  | solid
8051 | Short gargoyle 5 | GAR8A | 14 62  | solid
8052 | Short gargoyle 6 | GAR9A | 14 62  | solid
63   | Tombstone 1      | TMS1A | 10 46  | solid
64   | Tombstone 2      | TMS2A | 10 46  | solid
65   | Tombstone 3      | TMS3A | 10 46  | solid
66   | Tombstone 4      | TMS4A | 10 52  | solid
67   | Tombstone 5      | TMS5A | 10 52  | solid
68   | Tombstone 6      | TMS6A | 8 46   | solid
69   | Tombstone 7      | TMS7A | 8 46   | solid
# Furniture
77   | Banner                   | BNR1A | 8 120 | solid
103  | Vase on a pillar         | VASEA | 12 54 | solid
8100 | Barrel                   | BARLA | 15 32 | solid
8103 | Hanging bucket           | BCKTA | 8 72  | solid hangs
8067 | Iron maiden              | IRONA | 12 60 | solid
8071 | Chain, short             | CHNSA | 4 32  | hangs
8072 | Chain, long              | CHNSB | 4 64  | hangs
8073 | Chain with a heart       | CHNSC | 4 32  | hangs
8074 | Chain with a large hook  | CHNSD | 4 32  | hangs
8075 | Chain with a small hook  | CHNSE | 4 32  | hangs
8076 | Chain with a spiked ball | CHNSF | 4 32  | hangs
8077 | Chain with a skull       | CHNSG | 4 32  | hangs
8500 | Tableware 1              | TST1A | 20 16
8501 | Tableware 2              | TST2A | 20 16
8502 | Tableware 3              | TST3A | 20 16
8503 | Tableware 4              | TST4A | 20 16
8504 | Tableware 5              | TST5A | 20 16
8505 | Tableware 6              | TST6A | 20 16
8506 | Tableware 7              | TST7A | 20 16
8507 | Tableware 8              | TST8A | 20 16
8508 | Tableware 9              | TST9A | 20 16
8509 | Tableware 10             | TST0A | 20 16
# Remains
61  | Impaled body          | CPS1A | 10 92  | solid
62  | Lying body            | CPS2A | 20 16
71  | Body hung by the feet | CPS3A | 6 75   | solid hangs
108 | Hanged body           | CPS4A | 11 95  | solid hangs
109 | Hanged body, no heart | CPS5A | 10 100 | solid hangs
110 | Chained body          | CPS6A | 15 35  | solid
111 | Pool of blood         | BDPLA | 20 16
# Weather
10001 | Fog patch, small  | FOGSA | 20 16
10002 | Fog patch, medium | FOGMA | 20 16
10003 | Fog patch, large  | FOGLA | 20 16
140   | Teleporter smoke  | TSMKA | 20 16
# Markers: marker
9001  | Map spot            |       | 20 16 | faces
9013  | Map spot that falls |       | 20 16 | faces
113   | Leaf spawner        | LEF1A | 20 16 | faces
10000 | Fog spawner         | FOGSA | 20 16 | faces | Speed; Spread; Interval; Lifetime
10225 | Bat spawner         | ABATA | 20 16 | faces | Interval; Spread; -; Lifetime; Turn
# Polyobjects: marker
3000 | Polyobject anchor
3001 | Polyobject position
3002 | Polyobject position, crushing
# Sounds: marker
1410 | Wind |  | 20 16
1400 | Sector sound: stone
1401 | Sector sound: heavy
1402 | Sector sound: metal
1403 | Sector sound: creak
1404 | Sector sound: silence
1405 | Sector sound: lava
1406 | Sector sound: water
1407 | Sector sound: ice
1408 | Sector sound: earth
1409 | Sector sound: metal 2`;
