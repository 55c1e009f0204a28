- name: a cursed character is exhausted and its dice rolled
  p1: {play: [It = 14063, Hex = downgrade curse die 1RD 2RD 3RD 1Sh 1R - (on Foe)]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe), B = character die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: [use It]
  expect: {Foe: exhausted, p2: {pool: 2}, p1: {pool: 0}}

- name: a zombie joins after the set-up
  p1: {play: [It = 14063]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2RD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1]
    - has: [activate Nightsister Zombie]
  expect: {p1: {play: 2}}

- name: it is no activation, and a downgrade's die stays on its card
  p1: {play: [Merrin = 14063, Hex = downgrade curse die 1RD 2RD 3RD 1Sh 1F - (on B)]}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1F - (on B)], pool: [B 2MD]}
  luck: [Gun 3RD]
  steps:
    - p1: use Merrin
  expect: {B: exhausted, p1: {pool: []}, p2: {pool: [B 2MD, Gun 3RD]}}
