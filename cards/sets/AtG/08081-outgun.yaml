- name: each mod on your vehicles buys a removal
  p1: {hand: [Outgun], resources: 4, play: [Jet = vehicle support, Bot = droid support, A = mod upgrade (on Jet), B = mod upgrade (on Jet), C = mod upgrade (on Bot)]}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: play Outgun
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick 2RD]
  expect: {p1: {resources: 2}, p2: {pool: [1RD]}}

- name: mods on droids and on opposing vehicles do not count
  p1: {play: [Bot = droid character, Arm = mod upgrade (on Bot), Tank = vehicle support, Gun = mod upgrade (on Tank)], hand: [Outgun], resources: 3}
  p2: {play: [Foe = character, Ship = vehicle support, Fin = mod upgrade (on Ship)], pool: [2RD, 3RD]}
  steps:
    - p1: play Outgun
    - offers: [number 0, number 1]
    - p1: [number 1, pick 3RD]
  expect: {p1: {resources: 2}, p2: {pool: [2RD]}}
