- name: only a red resource die stores a token
  p1: {play: [Kuat Drive Yards], pool: [red 2R, blue 1R]}
  steps:
    - p1: [resolve 2R, resolve 1R]
  expect:
    Kuat Drive Yards: resources 1

- name: two tokens pay toward a ship that was out of reach
  p1: {play: [Kuat Drive Yards (resources 3)], hand: [Hulk = support capital-ship cost 4], resources: 2}
  steps:
    - p1: play Hulk
  expect:
    Hulk: in play
    p1: {resources: 0, aside: [Kuat Drive Yards]}

- name: fewer tokens can be taken
  p1: {play: [Kuat Drive Yards (resources 2)], hand: [Hulk = support capital-ship cost 4], resources: 4}
  steps:
    - p1: [play Hulk, yes]
    - offers: [number 0, number 1, number 2]
    - p1: number 1
  expect:
    p1: {resources: 1, aside: [Kuat Drive Yards]}

- name: declined, the plot stays
  p1: {play: [Kuat Drive Yards (resources 2)], hand: [Hulk = support capital-ship cost 4], resources: 4}
  steps:
    - p1: [play Hulk, no]
  expect:
    Kuat Drive Yards: resources 2

- name: a third token does not help
  p1: {play: [Kuat Drive Yards (resources 3)], hand: [Hulk = support capital-ship cost 4], resources: 1}
  steps:
    - lacks: [play Hulk]

- name: a red modifier with no symbol shows no resource
  p1: {play: [Kuat Drive Yards, Walker = 11134], pool: [blue trooper 1R, Walker +1*]}
  steps:
    - p1: [resolve 1R, pick Walker +1*]
  expect: {Kuat Drive Yards: resources 0, p1: {resources: 2}}

- name: its resources help to afford a ship whose cost cannot be lowered
  p1: {play: [Kuat Drive Yards (resources 2)], hand: [Ship = 21024], resources: 4}
  steps:
    - p1: play Ship
  expect: {Ship: in play, p1: {resources: 0}}

- name: a red resource modifier stores a token of its own
  p1: {play: [A = red character, It = 22094], pool: [red support 1R, red support +2R]}
  steps:
    - p1: [resolve 1R, pick +2R, ability It]
  expect: {It: resources 2, p1: {resources: 3}}
