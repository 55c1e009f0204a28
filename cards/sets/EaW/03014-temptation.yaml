- name: if the opponent draws, you gain two
  p1: {play: [A = character, Temptation (on A)], pool: [Temptation Sp]}
  steps:
    - p1: resolve Temptation Sp
    - p2: yes
  expect:
    p1: {resources: 2, hand: 0}
    p2: {hand: 2}

- name: if they refuse, you draw
  p1: {play: [A = character, Temptation (on A)], pool: [Temptation Sp]}
  steps:
    - p1: resolve Temptation Sp
    - p2: no
  expect:
    p1: {resources: 0, hand: 2}
    p2: {hand: 0}

- name: an opponent with one card left cannot draw two
  p1: {play: [A = character, Temptation (on A)], pool: [Temptation Sp]}
  p2: {deck: []}
  steps:
    - p1: resolve Temptation Sp
  expect: {p1: {hand: 2, resources: 0}}

- name: an opponent with an empty deck cannot draw, so its player does
  p1: {play: [A = character, It = 20267 (on A)], pool: [It Sp]}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {hand: 2, resources: 0}}
