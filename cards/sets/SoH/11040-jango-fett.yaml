- name: equipment takes no room, and the first pays
  p1: {play: [Jango = 11040, 3x Gun = upgrade weapon (on Jango)], hand: [U = upgrade equipment cost 0, V = upgrade equipment cost 0], replaced: true}
  p2: {claimed: true}
  steps:
    - p1: [play U, "yes", play V]
  expect: {U: on Jango, V: on Jango, p1: {resources: 1, discard: 0}, next: p1}
