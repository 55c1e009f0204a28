- name: an ability matches a die, and a weapon then resolves for one more
  luck: [2MD]
  p1: {play: [Bokken Jedi, A = upgrade ability (on Bokken Jedi), W = upgrade weapon (on Bokken Jedi)], pool: [2Sh]}
  steps:
    - p1: [activate Bokken Jedi, yes, yes, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [1MD]}}

- name: unmatched, the die has its own value
  luck: [2MD]
  p1: {play: [Bokken Jedi, W = upgrade weapon (on Bokken Jedi)], pool: [2Sh]}
  steps:
    - p1: [activate Bokken Jedi, yes, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: with neither, nothing is offered
  luck: [2MD]
  p1: {play: [Bokken Jedi], pool: [2Sh]}
  steps:
    - p1: activate Bokken Jedi
  expect: {next: p2}

- name: with two dice, one of them serves for both parts
  source: FAQ, Clone Trooper
  luck: [2MD, 1R]
  p1: {play: [Jedi = 24045 (dice 2), A = upgrade ability (on Jedi), W = upgrade weapon (on Jedi)]}
  steps:
    - p1: [activate Jedi, pick Jedi 1R, no, yes]
  expect: {p1: {resources: 1, pool: [Jedi 2MD]}, next: p2}

- name: a modifier of the same symbol earns the increase
  luck: [1R]
  p1: {play: [Jedi = 24045, W = upgrade weapon (on Jedi)], pool: [+2R]}
  steps:
    - p1: [activate Jedi, yes]
  expect: {p1: {resources: 2, pool: [+2R]}}
