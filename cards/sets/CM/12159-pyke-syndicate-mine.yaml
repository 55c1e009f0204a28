- name: an event pays nothing
  p1: {battlefield: Mine = 12159, play: [A = character die 1RD 2RD 3MD 1Sh 1R -]}
  p2: {deck: [E = event, S = support]}
  steps:
    - p1: [claim, ability Mine, pick p2]
  expect: {p2: {deck: [S]}, p1: {resources: 0}}

- name: a character without dice digs deeper
  p1: {battlefield: Mine = 12159, play: [A = character]}
  p2: {deck: [E = event, S = support, Filler]}
  steps:
    - p1: [claim, ability Mine, pick p2]
  expect: {p2: {deck: 1}, p1: {resources: 1}}

- name: an empty deck cannot be chosen
  p1: {play: [A = character die 1MD 1RD 1Sh 1R - -], battlefield: It = 12159}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: [claim, ability It]
  expect: {p1: {deck: 9}}

- name: two cards that are not events still pay one
  p1: {battlefield: It = 12159, play: [A = character]}
  p2: {deck: [X = upgrade, Y = support, Z = event]}
  steps:
    - p1: [claim, ability It, pick p2]
  expect: {p1: {resources: 1}, p2: {deck: [Z]}}
