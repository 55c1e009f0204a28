- name: removals pay for wrecking a support
  p1: {play: [Major = red character, Desolate Deed (damage 1)], hand: ["Jam = event; play: remove opponent.pool"]}
  p2: {play: [Foe = red character, Hut = support cost 2, Fort = support cost 3], pool: [1R]}
  steps:
    - p1: play Jam
    - p2: pass
    - p1: use Desolate Deed
  expect: {Hut: in discard, Desolate Deed: in discard, Fort: in play}
