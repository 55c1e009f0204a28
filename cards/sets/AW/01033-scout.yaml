- name: you see the hand and break a tie for the cheapest
  p1: {play: [Hero = character, Scout (on Hero)], pool: [Scout Sp]}
  p2: {hand: [X = event cost 1, Y = support cost 1, Z = event cost 2]}
  steps:
    - p1: resolve Scout Sp
    - offers: [pick X, pick Y]
    - p1: pick Y
  expect:
    p2: {hand: [X, Z], discard: [Y]}
    p1: {sees: [X, Z]}

- name: a discount counts toward being cheapest
  p1: {play: [Hero = character, Scout (on Hero)], pool: [Scout Sp]}
  p2: {play: [Foe = character, "Yard = support cost 0; ongoing: any card vehicle gets -2 cost"], hand: [X = event cost 1, Y = support vehicle cost 2]}
  steps:
    - p1: resolve Scout Sp
  expect:
    p2: {hand: [X], discard: [Y]}

- name: a variable cost is counted as it stands for the card's holder
  p1: {play: [A = character, It = 01033 (on A)], pool: [It Sp]}
  p2: {play: [B = character, 2x 16023], hand: [Mouse = 16023, Cheap = event cost 1]}
  steps:
    - p1: resolve It Sp
  expect: {p2: {discard: [Cheap]}}
