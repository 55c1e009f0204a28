- name: the die's value is also gained in resources
  p1: {hand: [Reap the Reward], resources: 2, play: [A = scoundrel character], pool: [character 2RD, upgrade 3MD, support 1R]}
  steps:
    - p1: play Reap the Reward
    - offers: [resolve 2RD, resolve 3MD]
    - p1: [resolve 3MD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 3}}

- name: an increase while resolving counts
  source: Rules Reference, part 7, example of the queue
  p1: {hand: [Reap the Reward], resources: 2, play: ["A = scoundrel character die 1RD 2MD 1F 1Sh 1R -; before self.dice is resolved: increase by 1"], pool: [A 2MD]}
  steps:
    - p1: [play Reap the Reward, pick Pawn2]
  expect: {p1: {resources: 3}}

- name: it needs a scoundrel
  p1: {hand: [Reap the Reward], resources: 2, pool: [character 2R]}
  steps:
    - p1: play Reap the Reward
  expect: {p1: {resources: 0}}

- name: a disrupt pays its value though the opponent has less to lose
  p1: {hand: [It = 09097], resources: 3, play: [A = scoundrel character], pool: [upgrade 3Dr1]}
  p2: {resources: 1}
  steps:
    - p1: play It
  expect: {p1: {resources: 3}, p2: {resources: 0}}

- name: a special that deals damage pays nothing
  p1: {hand: [It = 09097], resources: 2, play: [A = scoundrel character, Bomb = 09172 (resources 1 on A)], pool: [Bomb Sp]}
  steps:
    - p1: [play It, number 1, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0}}

- name: a die that the target resolves in answer does not change the reward
  p1: {play: [A = scoundrel character], hand: [It = 09097], pool: [character 3RD], resources: 2}
  p2: {play: [Jaro = 15037], pool: [Jaro 2MD]}
  steps:
    - p1: [play It, pick Jaro]
    - p2: ["yes", pick A]
  expect: {p1: {resources: 3}}
