- name: a character die goes, and a chosen deck loses its value in cards
  p1: {hand: [Fresh Start], resources: 2, pool: [character 1R]}
  p2: {pool: [character 3MD, upgrade 2RD]}
  steps:
    - p1: play Fresh Start
    - offers: [pick 1R, pick 3MD]
    - p1: pick 3MD
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect: {p2: {deck: 7, discard: 3, pool: 1}, p1: {deck: 10}}

- name: an empty deck cannot be chosen
  p1: {hand: [It = 12058], resources: 2}
  p2: {deck: [], hand: [Filler], pool: [character 2RD]}
  steps:
    - p1: play It
  expect: {p1: {deck: 8}}

- name: your own die and your own deck can be chosen
  p1: {play: [Me = character die 3MD 1R 1R 1R 1R -], pool: [Me 3MD], hand: [It = 12058], resources: 2}
  steps:
    - p1: [play It, pick p1]
  expect: {p1: {deck: 7, pool: 0}}
