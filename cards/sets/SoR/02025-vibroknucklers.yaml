- name: another action follows
  p1: {hand: [It = 02025], resources: 3, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    next: p1 extra

- name: a resource adds one
  p1: {play: [A = character, It = 02025 (on A)], pool: [It 2MD], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 2MD, "yes", pick B]
  expect:
    B: damage 3
    p1: {resources: 0}

- name: the Vibroknucklers cannot spend the resource that their modifier needs
  p1: {play: [A = character, V = 02025 (on A), Pike = 02015 (on A)], pool: [V 2MD, Pike +4MD1], resources: 1}
  steps:
    - p1: [resolve V 2MD, pick Pike +4MD1]
    - lacks: [yes]

- name: the increase also applies when an effect resolves a discard side
  p1: {play: [A = character, It = 02025 (on A)], battlefield: Rebel War Room, pool: [It 1Dc], resources: 1}
  p2: {hand: [3x Filler]}
  steps:
    - p1: [claim, ability Rebel War Room, yes]
  expect: {p1: {resources: 0}, p2: {hand: 1}}
