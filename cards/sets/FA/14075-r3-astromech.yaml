- name: it takes a token off another mod
  p1: {play: [A = character, Ship = support vehicle, It = 14075 (on Ship), Bomb = upgrade mod (damage 1 on Ship)], resources: 1}
  steps:
    - p1: [use It]
    - offers: [pick Ship, pick It, pick Bomb]
    - p1: [pick Bomb, option 5]
  expect: {Bomb: damage 0, It: exhausted, p1: {resources: 0}}

- name: it goes on a vehicle and adds a token
  p1: {play: [A = character, Ship = support vehicle], hand: [It = 14075], resources: 1}
  steps:
    - p1: [play It]
    - p2: [pass]
    - p1: [use It, pick Ship, option 3]
  expect: {Ship: resources 1}

- name: it cannot be used without a resource
  p1: {play: [Ship = support vehicle (resources 1), It = 14075 (on Ship)]}
  steps:
    - lacks: [use It]
