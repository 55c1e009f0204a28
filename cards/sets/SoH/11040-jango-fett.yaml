- name: equipment takes no room, and the first pays
  p1: {play: [Jango = 11040, 3x Gun = upgrade weapon (on Jango)], hand: [U = upgrade equipment cost 0, V = upgrade equipment cost 0], replaced: true}
  p2: {claimed: true}
  steps:
    - p1: [play U, "yes", play V]
  expect: {U: on Jango, V: on Jango, p1: {resources: 1, discard: 0}, next: p1}

- name: back from defeat, he has a first time again
  p1:
    play: [Jango = 11040, A = character]
    hand:
      - Belt = upgrade equipment cost 0
      - Helm = upgrade equipment cost 0
      - "Fall = event cost 0; play: defeat you.characters bounty-hunter"
      - Dark Ritual
    resources: 4
  steps:
    - p1: [play Belt, pick Jango, yes]
    - p2: pass
    - p1: play Fall
    - p2: pass
    - p1: play Dark Ritual
    - p2: pass
    - p1: [play Helm, pick Jango, yes]
  expect:
    p1: {resources: 1}

- name: an opponent's Shock Collar neither pays nor makes room nor uses up the first time
  turn: p2
  p1: {play: [Jango = 11040, K = upgrade (on Jango), L = upgrade (on Jango), M = upgrade (on Jango)], hand: [Kit = equipment upgrade cost 0, Gun = upgrade cost 0], replaced: true}
  p2: {hand: [Shock Collar], resources: 2}
  steps:
    - p2: play Shock Collar
    - p1: [play Kit, "yes"]
    - p2: pass
    - p1: [play Gun, pick K]
  expect: {K: in discard, p1: {resources: 1}, p2: {resources: 0}}
