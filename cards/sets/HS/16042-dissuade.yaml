- name: it works from hand and once more from the pile
  p1: {play: [A = blue character], hand: [Dissuade], resources: 3}
  p2: {pool: [blue 3RD, red 2RD, 1RD]}
  steps:
    - p1: play Dissuade
    - offers: [pick 2RD, pick 1RD]
    - p1: pick 2RD
    - p2: pass
    - p1: renew Dissuade
  expect: {p1: {resources: 0, aside: [Dissuade]}, p2: {pool: [3RD]}}

- name: it needs a blue character
  p1: {hand: [Dissuade], resources: 1}
  p2: {pool: [1RD]}
  steps:
    - p1: play Dissuade
  expect: {p2: {pool: 1}}

- name: Grogu is spotted, and a gray die or your own may go but no blue one
  p1: {play: [Pawn1 = yellow character, "24077"], discard: [Dissuade], resources: 2, pool: [red 1R]}
  p2: {pool: [blue 2MD, gray 2RD]}
  steps:
    - p1: renew Dissuade
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect: {p1: {resources: 0, aside: [Dissuade]}, p2: {pool: 1}}
