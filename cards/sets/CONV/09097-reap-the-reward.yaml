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
