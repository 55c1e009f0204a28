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
