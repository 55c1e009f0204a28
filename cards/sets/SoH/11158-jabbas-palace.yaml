- name: it pays one, and a bounty hunter costs the opponent one
  p1: {battlefield: Jabba's Palace, play: [A = bounty-hunter character]}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability Jabba's Palace, yes]
  expect: {p1: {resources: 1}, p2: {resources: 1}}

- name: without one it only pays
  p1: {battlefield: Jabba's Palace}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability Jabba's Palace]
  expect: {p1: {resources: 1}, p2: {resources: 2}}

- name: the spot may be declined
  p1: {battlefield: It = 11158, play: [A = character bounty-hunter]}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability It, no]
  expect: {p1: {resources: 1}, p2: {resources: 2}}
