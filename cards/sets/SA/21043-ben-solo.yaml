- name: his life heals three
  p1: {play: [Ben Solo, Major = red character (damage 6)]}
  steps:
    - p1: use Ben Solo
  expect: {Ben Solo: defeated, Major: damage 3}

- name: or five from Rey
  p1: {play: [Ben Solo, Rey = blue character (damage 6)]}
  steps:
    - p1: use Ben Solo
  expect: {Rey: damage 1}

- name: he guards
  p1: {play: [Ben Solo]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Ben Solo, pick 2RD]
  expect: {Ben Solo: damage 2, p2: {pool: []}}

- name: a defeat that is replaced heals no one else
  p1: {play: [Ben = 21043 (damage 6), Second Chance (on Ben), Mate = character (damage 5)]}
  steps:
    - p1: use Ben
  expect: {Ben: damage 1, Mate: damage 5, next: p2}
