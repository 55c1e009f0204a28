- name: it goes on a vehicle support, recolours it and its die, and rerolls two dice
  p1:
    play: [Tank = red support vehicle die 1RD 2RD 3RD 1Sh 1R -, Bike = red support vehicle, Camp = red support]
    hand: [Custom Paint Job, "Sweep = event cost 0; play: remove dice blue"]
    pool: [Tank 3RD, 2Sh]
  p2: {play: [Walker = red support vehicle], pool: [3MD]}
  luck: [1R, 1Sh]
  steps:
    - p1: play Custom Paint Job
    - offers: [pick Tank, pick Bike]
    - p1: [pick Tank, name blue, pick 2Sh, pick 3MD]
    - expect: {Tank: blue not red, Bike: red, Custom Paint Job: yellow}
    - p2: pass
    - p1: play Sweep
  expect: {p1: {pool: [1R]}, p2: {pool: [1Sh]}}

- name: the rerolls are optional, and the colour goes with the mod
  p1: {play: [Tank = red support vehicle], hand: [Custom Paint Job], pool: [2Sh]}
  p2: {hand: ["Raid = event cost 0; play: discard upgrades"]}
  steps:
    - p1: [play Custom Paint Job, name yellow, done]
    - expect: {Tank: yellow}
    - p2: play Raid
  expect: {Tank: red not yellow, p1: {pool: [2Sh]}}

- name: dropped at once as a fourth mod, it paints nothing and so rerolls nothing
  source: Part 7, "Then" effects
  p1:
    play: [Tank = red support vehicle, A = upgrade mod (on Tank), B = upgrade mod (on Tank), C = upgrade mod (on Tank)]
    hand: [Custom Paint Job]
    pool: [2Sh]
    replaced: true
  steps:
    - p1: [play Custom Paint Job, pick Custom Paint Job, name blue]
  expect: {Tank: red not blue, p1: {pool: [2Sh]}, next: p2}

- name: the vehicle loses its old colour
  p1: {play: [Tank = red support vehicle], hand: [It = 12101]}
  steps:
    - p1: [play It, name gray]
  expect: {Tank: gray not red}
