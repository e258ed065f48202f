export const STRIFE_THINGS = `
# Starts
1   | Player 1 start       | PLAYA | 18 56 | player=1
2   | Player 2 start       | PLAYA | 18 56 | player=2
3   | Player 3 start       | PLAYA | 18 56 | player=3
4   | Player 4 start       | PLAYA | 18 56 | player=4
5   | Player 5 start       | PLAYA | 18 56 | player=5
6   | Player 6 start       | PLAYA | 18 56 | player=6
7   | Player 7 start       | PLAYA | 18 56 | player=7
8   | Player 8 start       | PLAYA | 18 56 | player=8
11  | Deathmatch start     | PLAYA | 18 56 | deathmatch-start
14  | Teleport destination | TFOGA | 20 16 | teleport-destination
118 | Entrance 1           |       |       | marker faces
119 | Entrance 2           |       |       | marker faces
120 | Entrance 3           |       |       | marker faces
121 | Entrance 4           |       |       | marker faces
122 | Entrance 5           |       |       | marker faces
123 | Entrance 6           |       |       | marker faces
124 | Entrance 7           |       |       | marker faces
125 | Entrance 8           |       |       | marker faces
126 | Entrance 9           |       |       | marker faces
127 | Entrance 10          |       |       | marker faces
# Monsters
3002 | Acolyte 1             | AGRDA | 24 64   | monster=70
142  | Acolyte 2             | AGRDA | 24 64   | monster=70
143  | Acolyte 3             | AGRDA | 24 64   | monster=70
146  | Acolyte 4             | AGRDA | 24 64   | monster=70
147  | Acolyte 5             | AGRDA | 24 64   | monster=70
148  | Acolyte 6             | AGRDA | 24 64   | monster=70
232  | Acolyte 7             | AGRDA | 24 64   | monster=60
231  | Acolyte 8             | AGRDA | 24 64   | monster=60
58   | Shadow acolyte        | AGRDA | 24 64   | monster=70
201  | Acolyte in the making | ARMRA | 20 56   | monster=61
3003 | Templar               | PGRDA | 20 60   | monster=300
3001 | Reaver                | ROB1A | 20 60   | monster=150
3005 | Crusader              | ROB2Q | 40 56   | monster=400
3006 | Sentinel              | SEWRA | 23 53   | monster=100 hangs
186  | Stalker               | SPIDA | 31 25   | monster=80 hangs
27   | Ceiling turret        | TURTA | 20 16   | monster=125 hangs
16   | Inquisitor            | ROB3A | 40 110  | monster=1000
71   | Programmer            | PRGRA | 45 60   | monster=1100
187  | Bishop                | MLDRA | 40 56   | monster=500
199  | Oracle                | ORCLA | 15 56   | monster=1
12   | Loremaster            | PRSTA | 15 56   | monster=800
128  | Entity                | MNAMA | 130 200 | monster=2500
129  | Spectre 1             | ALN1A | 64 64   | monster=1000
75   | Spectre 2             | ALN1A | 24 64   | monster=1200
76   | Spectre 3             | ALN1A | 24 64   | monster=1500
167  | Spectre 4             | ALN1A | 24 64   | monster=1700
168  | Spectre 5             | ALN1A | 24 64   | monster=2000
# People: faces
116  | Weaponsmith  | MRSTA | 20 56 | solid
72   | Barkeeper    | MRSTA | 20 56 | solid
73   | Armourer     | MRSTA | 20 56 | solid
74   | Medic        | MRSTA | 20 56 | solid
64   | Macil        | LEDRC | 20 56 | solid
200  | Macil, later | LEDRC | 20 56 | solid
169  | Zombie       | PEASA | 20 56 | solid
204  | Kneeling man | NEALA | 6 6   | solid
85   | Rat          | RATTA | 10 16
9    | Rebel 1      | HMN1P | 20 56 | solid
144  | Rebel 2      | HMN1P | 20 56 | solid
145  | Rebel 3      | HMN1P | 20 56 | solid
149  | Rebel 4      | HMN1P | 20 56 | solid
150  | Rebel 5      | HMN1P | 20 56 | solid
151  | Rebel 6      | HMN1P | 20 56 | solid
141  | Beggar 1     | BEGRA | 20 56 | solid
155  | Beggar 2     | BEGRA | 20 56 | solid
156  | Beggar 3     | BEGRA | 20 56 | solid
157  | Beggar 4     | BEGRA | 20 56 | solid
158  | Beggar 5     | BEGRA | 20 56 | solid
3004 | Peasant 1    | PEASA | 20 56 | solid
130  | Peasant 2    | PEASA | 20 56 | solid
131  | Peasant 3    | PEASA | 20 56 | solid
65   | Peasant 4    | PEASA | 20 56 | solid
132  | Peasant 5    | PEASA | 20 56 | solid
133  | Peasant 6    | PEASA | 20 56 | solid
66   | Peasant 7    | PEASA | 20 56 | solid
134  | Peasant 8    | PEASA | 20 56 | solid
135  | Peasant 9    | PEASA | 20 56 | solid
67   | Peasant 10   | PEASA | 20 56 | solid
136  | Peasant 11   | PEASA | 20 56 | solid
137  | Peasant 12   | PEASA | 20 56 | solid
172  | Peasant 13   | PEASA | 20 56 | solid
173  | Peasant 14   | PEASA | 20 56 | solid
174  | Peasant 15   | PEASA | 20 56 | solid
175  | Peasant 16   | PEASA | 20 56 | solid
176  | Peasant 17   | PEASA | 20 56 | solid
177  | Peasant 18   | PEASA | 20 56 | solid
178  | Peasant 19   | PEASA | 20 56 | solid
179  | Peasant 20   | PEASA | 20 56 | solid
180  | Peasant 21   | PEASA | 20 56 | solid
181  | Peasant 22   | PEASA | 20 56 | solid
# Weapons: weapon
2001 | Crossbow              | CBOWA | 20 16
2002 | Assault gun           | RIFLA | 20 16
2006 | Assault gun, standing | RIFLB | 20 16
2003 | Missile launcher      | MMSLA | 20 16
154  | Grenade launcher      | GRNDA | 20 16
2005 | Flamethrower          | FLAMA | 20 16
2004 | Mauler                | TRPDA | 20 16
77   | Sigil piece 1         | SIGLA | 20 16
78   | Sigil piece 2         | SIGLB | 20 16
79   | Sigil piece 3         | SIGLC | 20 16
80   | Sigil piece 4         | SIGLD | 20 16
81   | Sigil piece 5         | SIGLE | 20 16
# Ammunition: ammo
2007 | Clip               | BLITA | 20 16
2048 | Box of bullets     | BBOXA | 20 16
114  | Electric bolts     | XQRLA | 20 16
115  | Poison bolts       | PQRLA | 20 16
2010 | Missiles           | MSSLA | 20 16
2046 | Crate of missiles  | ROKTA | 20 16
152  | Explosive grenades | GRN1A | 20 16
153  | Fire grenades      | GRN2A | 20 16
2047 | Energy pod         | BRY1A | 20 16
17   | Energy pack        | CPACA | 20 16
183  | Satchel            | BKPKA | 20 16
# Health and armour
2011 | Med patch      | STMPA | 20 16 | health heals=10
2012 | Medical kit    | MDKTA | 20 16 | health heals=25
83   | Surgery kit    | FULLA | 20 16 | health heals=100
2018 | Leather armour | ARM2A | 20 16 | armor protects=100
2019 | Metal armour   | ARM1A | 20 16 | armor protects=200
# Items: item
2024 | Shadow armour     | SHD1A | 20 16
2025 | Environment suit  | MASKA | 20 16
2026 | Map               | PMAPA | 20 16
2027 | Scanner           | PMUPA | 20 16
207  | Targeter          | TARGA | 20 16
10   | Beacon            | BEACA | 16 16
206  | Communicator      | COMMA | 20 16
205  | Chalice           | RELCA | 10 16
59   | Degnin ore        | XPRKA | 16 16 | solid
90   | Guard's uniform   | UNIFA | 20 16
52   | Officer's uniform | OFICA | 20 16
226  | Broken coupling   | COUPC | 16 16
93   | Coin              | COINA | 20 16
138  | Ten gold          | CREDA | 20 16
139  | Twenty-five gold  | SACKA | 20 16
140  | Fifty gold        | CHSTA | 20 16
# Keys
230 | Base key      | FUSLA | 20 16 | key=base-key
185 | Passcard      | TPASA | 20 16 | key=passcard
184 | ID card       | CRD1A | 20 16 | key=id-card
91  | Severed hand  | HANDA | 20 16 | key=severed-hand
40  | Gold key      | KY1GA | 20 16 | key=gold-key
13  | ID badge      | CRD2A | 20 16 | key=id-badge
38  | Silver key    | KY2SA | 20 16 | key=silver-key
61  | Oracle key    | ORACA | 20 16 | key=oracle-key
86  | Order key     | FUBRA | 20 16 | key=order-key
166 | Warehouse key | WAREA | 20 16 | key=warehouse-key
39  | Brass key     | KY3BA | 20 16 | key=brass-key
192 | Red crystal   | RCRYA | 20 16 | key=red-crystal
193 | Blue crystal  | BCRYA | 20 16 | key=blue-crystal
195 | Chapel key    | CHAPA | 20 16 | key=chapel-key
236 | Core key      | GOIDA | 20 16 | key=core-key
233 | Mauler key    | BLTKA | 20 16 | key=mauler-key
234 | Factory key   | PROCA | 20 16 | key=factory-key
235 | Mine key      | MINEA | 20 16 | key=mine-key
# Machines
25  | Force field guard |       | 2 1
170 | Zombie spawner    |       | 20 16
24  | Klaxon            | KLAXA | 20 16  | hangs
45  | Piston            | PSTNA | 20 76  | solid
182 | Computer          | SECRA | 26 128 | solid
92  | Power crystal     | CRYSA | 20 16  | solid
220 | Power coupling    | COUPA | 17 64  | solid
23  | Teleporter swirl  | TELPA | 20 16
117 | Surgery crab      | CRABA | 20 16  | solid hangs
113 | Hearts in a tank  | HERTA | 16 56  | solid
208 | Practice target   | HOGNA | 10 72  | solid
82  | Wooden barrel     | BARWA | 10 32  | solid
94  | Exploding barrel  | BARTA | 10 32  | solid
26  | Entity's nest     | NESTA | 84 47  | solid
198 | Entity's pod      | PODDA | 25 91  | solid
209 | Tank 1            | TNK1A | 16 192 | solid
210 | Tank 2            | TNK2A | 16 192 | solid
211 | Tank 3            | TNK3A | 16 192 | solid
213 | Tank 4            | TNK4A | 16 56  | solid
214 | Tank 5            | TNK5A | 16 56  | solid
229 | Tank 6            | TNK6A | 16 56  | solid
# Lights
34   | Candle         | CNDLA | 20 16
35   | Candelabra     | CLBRA | 16 40 | solid
70   | Burning barrel | BARLA | 16 48 | solid
105  | Burning bowl   | BOWLA | 16 16 | solid
106  | Brazier        | BRAZA | 10 32 | solid
107  | Torch 1        | TRCHA | 0 16
108  | Torch 2        | TRHOA | 0 16
111  | Torch 3        | LTRHA | 4 72  | solid
47   | Torch 4        | LMPCA | 10 72 | solid
50   | Torch 5        | LOGSA | 10 80 | solid
95   | Lamp 1         | LITSA | 4 16
96   | Lamp 2         | LITBA | 4 16
97   | Lamp 3         | LITGA | 4 16
2028 | Lamp 4         | LITEA | 16 16 | solid
28   | Lamp 5         | CAGEA | 20 3  | hangs
43   | Lamp 6         | LAMPA | 3 80  | solid
46   | Lamp 7         | LANTA | 3 80  | solid
196  | Lamp 8         | TLMPA | 11 64 | solid
197  | Lamp 9         | TLMPB | 8 64  | solid
225  | Lamp 10        | SPDLA | 32 56 | solid
# Scenery
48   | Pillar 1              | MONIA | 20 128 | solid
54   | Pillar 2              | STELA | 16 128 | solid
55   | Pillar 3              | STLAA | 16 80  | solid
56   | Pillar 4              | STLEA | 16 40  | solid
57   | Pillar 5              | HUGEA | 24 192 | solid
227  | Pillar 6              | APOWA | 24 192 | solid
69   | Pillar 7              | BAR1A | 16 128 | solid
221  | Pillar 8              | BUBBA | 16 128 | solid
222  | Pillar 9              | BUBFA | 16 72  | solid
223  | Pillar 10             | BUBFA | 16 72  | solid hangs
224  | Pillar 11             | ASPRA | 16 128 | solid
98   | Cave rock 1           | STLGC | 16 54  | solid hangs
161  | Cave rock 2           | STLGA | 16 40  | solid hangs
160  | Cave rock 3           | STLGB | 16 40  | solid
159  | Cave rock 4           | STLGD | 16 128 | solid hangs
162  | Cave rock 5           | STLGE | 16 128 | solid
163  | Cave rock 6           | STLGF | 16 25  | solid
63   | Cave rock 7           | STAKA | 20 64  | solid
99   | Rock 1                | ROK1A | 20 16
100  | Rock 2                | ROK2A | 20 16
101  | Rock 3                | ROK3A | 20 16
102  | Rock 4                | ROK4A | 20 16
29   | Rubble 1              | RUB1A | 20 16
30   | Rubble 2              | RUB2A | 20 16
31   | Rubble 3              | RUB3A | 20 16
32   | Rubble 4              | RUB4A | 20 16
36   | Rubble 5              | RUB5A | 20 16
37   | Rubble 6              | RUB6A | 20 16
41   | Rubble 7              | RUB7A | 20 16
42   | Rubble 8              | RUB8A | 20 16
51   | Tree 1                | TREEA | 15 109 | solid
202  | Tree 2                | TREEB | 15 109 | solid
203  | Tree 3                | TREEC | 15 64  | solid
33   | Tree 4                | TRE1A | 15 80  | solid
217  | Rebel gear 1          | BOTRA | 20 16
218  | Rebel gear 2          | HATRA | 20 16
219  | Rebel gear 3          | TOPRA | 20 16
60   | Short bush            | BUSHA | 15 40  | solid
62   | Tall bush             | SHRBA | 20 64  | solid
215  | Stick in water        | LOGGA | 20 16
110  | Statue                | STATA | 20 64  | solid
44   | Ruined statue         | DSTAA | 20 56  | solid
103  | Drip on the floor     | DRIPA | 20 16
53   | Drip from the ceiling | CDRPA | 20 1   | hangs
104  | Waterfall splash      | SPLHA | 20 16
112  | Fountain              | WTFTA | 20 16
109  | Chain                 | CHANA | 20 93  | hangs
216  | Banner                | SBANA | 24 96
2014 | Water bottle          | WATRA | 20 16
164  | Mug                   | MUGGA | 20 16
165  | Pot                   | VASEA | 12 24  | solid
188  | Pitcher               | VASEB | 12 32  | solid
189  | Stool                 | STOLA | 6 24   | solid
190  | Metal pot             | POT1A | 20 16
191  | Tub                   | TUB1A | 20 16
194  | Anvil                 | ANVLA | 16 32  | solid
68   | Tray                  | TRAYA | 24 40  | solid
228  | Ammunition filler     | AFEDA | 12 24  | solid
# Remains
15  | Dead player    | PLAYP | 20 16
18  | Dead peasant   | PEASN | 20 16
19  | Dead rebel     | HMN1N | 20 16
20  | Dead reaver    | ROB1R | 20 16
21  | Dead acolyte   | AGRDN | 20 16
22  | Dead crusader  | ROB2O | 20 16
212 | Sacrificed man | SACRA | 20 16`;
