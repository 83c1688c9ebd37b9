// In the studio, it is the play test that the playable page's gestures steer.
type Player = NonNullable<typeof import("./playtest.js").playtest>;
