- name: heals the die's character
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (damage 3), It = 03105], pool: [A 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    A: damage 1
    It: exhausted
    p1: {pool: []}

- name: an upgrade die or an opposing character die cannot pay
  p1: {play: [A = character die 1MD 1RD 1Sh 1R 1F - (damage 3), U = upgrade die 1MD 1RD 1Sh 1R 1F - (on A), "03105"], pool: [U 1MD]}
  p2: {play: [B = character die 1MD 1RD 1Sh 1R 1F - (damage 3)], pool: [B 1MD]}
  steps:
    - lacks: [use Yoda's Quarters]
