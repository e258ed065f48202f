/** Specials that move floors, ceilings and polyobjects, under the names that scripts call them by. */
export const MOVER_LINES = `
# Doors
10  | Door_Close         | tag; speed; light
11  | Door_Open          | tag; speed; light
12  | Door_Raise         | tag; speed; wait; light
249 | Door_CloseWaitOpen | tag; speed; Wait in octics = 240; light
13  | Door_LockedRaise   | tag; speed; wait; lock; light
14  | Door_Animated      | tag; Tics a frame = 4; wait; lock
274 | Door_AnimatedClose | tag; Tics a frame = 4
105 | Door_WaitRaise     | tag; speed; wait; Starts after tics; light
106 | Door_WaitClose     | tag; speed; Starts after tics; light
202 | Generic_Door       | tag; speed; Kind: enum(Open then close, Open, Close then open, Close) bits(64 No retrigger, Tag is a light tag); Wait in octics = 34; lock
# Floors
20  | Floor_LowerByValue         | tag; speed; height; change
36  | Floor_LowerByValueTimes8   | tag; speed; eighths; change
23  | Floor_RaiseByValue         | tag; speed; height; change; damage
35  | Floor_RaiseByValueTimes8   | tag; speed; eighths; change; damage
21  | Floor_LowerToLowest        | tag; speed; change
22  | Floor_LowerToNearest       | tag; speed; change
256 | Floor_LowerToHighestEE     | tag; speed; change
258 | Floor_LowerToLowestCeiling | tag; speed; change
261 | Floor_LowerByTexture       | tag; speed; change
24  | Floor_RaiseToHighest       | tag; speed; change; damage
25  | Floor_RaiseToNearest       | tag; speed; change; damage
238 | Floor_RaiseToLowestCeiling | tag; speed; change; damage
240 | Floor_RaiseByTexture       | tag; speed; change; damage
257 | Floor_RaiseToLowest        | tag; change; damage
259 | Floor_RaiseToCeiling       | tag; speed; change; damage; gap
260 | Floor_ToCeilingInstant     | tag; change; damage; gap
28  | Floor_RaiseAndCrush        | tag; speed; damage; mode
99  | Floor_RaiseAndCrushDoom    | tag; speed; damage; mode
37  | Floor_MoveToValue          | tag; speed; height; negative; change
68  | Floor_MoveToValueTimes8    | tag; speed; eighths; negative; change
279 | Floor_MoveToValueAndCrush  | tag; speed; height; damage; mode
66  | Floor_LowerInstant         | tag; -; eighths; change
67  | Floor_RaiseInstant         | tag; -; eighths; change; damage
239 | Floor_RaiseByValueTxTy     | tag; speed; height
241 | Floor_LowerToLowestTxTy    | tag; speed
242 | Floor_LowerToHighest       | tag; speed; Adjustment + 128 = 128; Always adjusts?
200 | Generic_Floor              | tag; speed; height; Target: enum(By height, Highest floor, Lowest floor, Next floor, Lowest ceiling, Its ceiling, Shortest texture); genericMove
250 | Floor_Donut                | tag; Pillar speed = 4; Ring speed = 4
138 | Floor_Waggle               | tag; wave
235 | Floor_TransferTrigger      | tag
236 | Floor_TransferNumeric      | tag
46  | Floor_CrushStop            | tag
275 | Floor_Stop                 | tag
# Ceilings
40  | Ceiling_LowerByValue        | tag; speed; height; change; damage
199 | Ceiling_LowerByValueTimes8  | tag; speed; eighths; change; damage
41  | Ceiling_RaiseByValue        | tag; speed; height; change
198 | Ceiling_RaiseByValueTimes8  | tag; speed; eighths; change
47  | Ceiling_MoveToValue         | tag; speed; height; negative; change
69  | Ceiling_MoveToValueTimes8   | tag; speed; eighths; negative; change
280 | Ceiling_MoveToValueAndCrush | tag; speed; height; damage; mode
193 | Ceiling_LowerInstant        | tag; -; eighths; change; damage
194 | Ceiling_RaiseInstant        | tag; -; eighths; change
192 | Ceiling_LowerToHighestFloor | tag; speed; change; damage; gap
254 | Ceiling_LowerToFloor        | tag; speed; change; damage; gap
253 | Ceiling_LowerToLowest       | tag; speed; change; damage
264 | Ceiling_LowerToNearest      | tag; speed; change; damage
269 | Ceiling_LowerByTexture      | tag; speed; change; damage
252 | Ceiling_RaiseToNearest      | tag; speed; change
262 | Ceiling_RaiseToHighest      | tag; speed; change
265 | Ceiling_RaiseToLowest       | tag; speed; change
266 | Ceiling_RaiseToHighestFloor | tag; speed; change
268 | Ceiling_RaiseByTexture      | tag; speed; change
263 | Ceiling_ToHighestInstant    | tag; change; damage
267 | Ceiling_ToFloorInstant      | tag; change; damage; gap
201 | Generic_Ceiling             | tag; speed; height; Target: enum(By height, Highest ceiling, Lowest ceiling, Next ceiling, Highest floor, Its floor, Shortest texture); genericMove
38  | Ceiling_Waggle              | tag; wave
276 | Ceiling_Stop                | tag
# Crushers
42  | Ceiling_CrushAndRaise           | tag; speed; damage; mode
43  | Ceiling_LowerAndCrush           | tag; speed; damage; mode
45  | Ceiling_CrushRaiseAndStay       | tag; speed; damage; mode
97  | Ceiling_LowerAndCrushDist       | tag; speed; damage; gap; mode
104 | Ceiling_CrushAndRaiseSilentDist | tag; gap; speed; damage; mode
168 | Ceiling_CrushAndRaiseDist       | tag; gap; speed; damage; mode
195 | Ceiling_CrushRaiseAndStayA      | tag; down; up; damage; mode
196 | Ceiling_CrushAndRaiseA          | tag; down; up; damage; mode
197 | Ceiling_CrushAndRaiseSilentA    | tag; down; up; damage; mode
255 | Ceiling_CrushRaiseAndStaySilA   | tag; down; up; damage; mode
169 | Generic_Crusher2                | tag; down; up; Silent?; damage
205 | Generic_Crusher                 | tag; down; up; Silent?; damage
284 | Generic_CrusherDist             | tag; down; up; Silent?; damage
44  | Ceiling_CrushStop               | tag; Then: enum(As the game does, Pauses, Ends)
# Lifts
60  | Plat_PerpetualRaise        | tag; speed; wait
62  | Plat_DownWaitUpStay        | tag; speed; wait
64  | Plat_UpWaitDownStay        | tag; speed; wait
172 | Plat_UpNearestWaitDownStay | tag; speed; wait
63  | Plat_DownByValue           | tag; speed; wait; eighths
65  | Plat_UpByValue             | tag; speed; wait; eighths
206 | Plat_DownWaitUpStayLip     | tag; speed; wait; Lip; Floor sound?
207 | Plat_PerpetualRaiseLip     | tag; speed; wait; Lip
203 | Generic_Lift               | tag; speed; Wait in octics = 24; Target: enum(Up by height, Lowest floor, Next floor, Lowest ceiling, Up and down for ever); eighths
228 | Plat_RaiseAndStayTx0       | tag; speed; Locks out: enum(As the game does, Never, Always)
230 | Plat_UpByValueStayTx       | tag; speed; eighths
231 | Plat_ToggleCeiling         | tag
61  | Plat_Stop                  | tag; Then: enum(As the game does, Pauses, Ends)
# Floor and ceiling
29  | Pillar_Build                 | tag; speed; height
94  | Pillar_BuildAndCrush         | tag; speed; height; damage; mode
30  | Pillar_Open                  | tag; speed; Floor moves by; Ceiling moves by
95  | FloorAndCeiling_LowerByValue | tag; speed; height
96  | FloorAndCeiling_RaiseByValue | tag; speed; height
251 | FloorAndCeiling_LowerRaise   | tag; Floor speed = 8; Ceiling speed = 8; As Boom if 1998
245 | Elevator_RaiseToNearest      | tag; speed
246 | Elevator_MoveToFloor         | tag; speed
247 | Elevator_LowerToNearest      | tag; speed
# Stairs
26  | Stairs_BuildDown         | tag; speed; step; pause; reset
27  | Stairs_BuildUp           | tag; speed; step; pause; reset
217 | Stairs_BuildUpDoom       | tag; speed; step; pause; reset
270 | Stairs_BuildDownDoom     | tag; speed; step; pause; reset
273 | Stairs_BuildUpDoomCrush  | tag; speed; step; pause; reset
31  | Stairs_BuildDownSync     | tag; speed; step; reset
32  | Stairs_BuildUpSync       | tag; speed; step; reset
271 | Stairs_BuildUpDoomSync   | tag; speed; step; reset
272 | Stairs_BuildDownDoomSync | tag; speed; step; reset
204 | Generic_Stairs           | tag; speed; step; Options: bits(Upwards, Across any flat); reset
# Polyobjects
2   | Polyobj_RotateLeft     | poly; speed; angle
3   | Polyobj_RotateRight    | poly; speed; angle
90  | Polyobj_OR_RotateLeft  | poly; speed; angle
91  | Polyobj_OR_RotateRight | poly; speed; angle
4   | Polyobj_Move           | poly; speed; angle; Distance
92  | Polyobj_OR_Move        | poly; speed; angle; Distance
6   | Polyobj_MoveTimes8     | poly; speed; angle; Distance / 8
93  | Polyobj_OR_MoveTimes8  | poly; speed; angle; Distance / 8
7   | Polyobj_DoorSwing      | poly; speed; angle; wait
8   | Polyobj_DoorSlide      | poly; speed; angle; Distance; wait
59  | Polyobj_OR_MoveToSpot  | poly; speed; destination
86  | Polyobj_MoveToSpot     | poly; speed; destination
88  | Polyobj_MoveTo         | poly; speed; X; Y
89  | Polyobj_OR_MoveTo      | poly; speed; X; Y
87  | Polyobj_Stop           | poly
283 | Polyobj_StopSound      | poly
# Polyobject outlines: passive
1 | Polyobj_StartLine    | poly; Mirror: polyobject; Sound sequence; Gives line tag
5 | Polyobj_ExplicitLine | poly; Order; Mirror: polyobject; Sound sequence; Gives line tag`;
