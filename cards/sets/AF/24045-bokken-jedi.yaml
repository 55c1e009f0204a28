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
