- name: an odd cost deals one
  p1: {play: [A = character, Bardottan Sphere (on A)], pool: [Bardottan Sphere Sp], deck: [Top = event cost 3, Filler]}
  steps:
    - p1: [resolve Bardottan Sphere Sp, pick p1, pick Pawn2]
  expect:
    Top: in discard
    Pawn2: damage 1

- name: an even cost does not
  p1: {play: [A = character, Bardottan Sphere (on A)], pool: [Bardottan Sphere Sp]}
  p2: {deck: [Top = event cost 2, Filler]}
  steps:
    - p1: [resolve Bardottan Sphere Sp, pick p2]
  expect:
    Top: in discard
    next: p2

- name: your own deck may be the one
  p1: {play: [A = character, It = 07014 (on A)], pool: [It Sp], deck: [X = event cost 3]}
  steps:
    - p1: [resolve It Sp, pick p1, pick Pawn2]
  expect: {X: in discard, Pawn2: damage 1}

- name: an opponent's deck can be chosen
  p1: {play: [A = character, Orb = 07014 (on A)], pool: [Orb Sp]}
  p2: {deck: [X = event cost 1]}
  steps:
    - p1: [resolve Orb Sp, pick p2, pick Pawn2]
  expect: {X: in discard, Pawn2: damage 1}
