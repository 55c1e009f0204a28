- name: a scoundrel's resource charms any card
  luck: [1R]
  p1: {play: [Chewbacca, Rogue = character scoundrel die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {play: [Tank = support]}
  steps:
    - p1: [activate Rogue, pick Tank]
  expect: {Tank: charm 1}

- name: another character's does not
  luck: [1R]
  p1: {play: [Chewbacca, Ally = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: activate Ally
  expect: {next: p2}

- name: a resource is fired for one more
  p1: {play: [Chewbacca], pool: [2R, 1Sh]}
  steps:
    - p1: [use Chewbacca, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}

- name: he guards
  luck: [2RD]
  p1: {play: [Chewbacca]}
  p2: {pool: [3MD]}
  steps:
    - p1: [activate Chewbacca, ability Chewbacca Guardian, pick 3MD]
  expect: {Chewbacca: damage 3}

- name: he pilots
  luck: [2RD]
  p1: {play: [Chewbacca, Jet = support vehicle die 1F 1F 1F 1F 1F 1F]}
  steps:
    - p1: [activate Chewbacca, ability Chewbacca Piloting, yes]
  expect: {Jet: piloted}

- name: a resource on a scoundrel's upgrade die does not count
  source: arh FAQ, character dice and upgrade dice
  p1: {play: [Chewie = 24069, Ace = scoundrel character die 1F 1F 1F 1F 1F 1F, Gun = upgrade die 1R 1R 1R 1R 1R 1R (on Ace)]}
  steps:
    - p1: activate Ace
  expect: {next: p2}

- name: a resource that was showing before the activation does not count
  p1: {play: [Chewie = 24069, Ace = scoundrel character die 1R 1R 1R 1R 1R 1R], pool: [Ace 1R]}
  steps:
    - p1: activate Ace
  expect: {next: p2}

- name: the resource counts though Guardian has defeated him since
  p1: {play: [Chewie = 24069 (damage 12), Pal = character]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: [activate Chewie, ability Chewie Guardian, ability Chewie Piloting, pick 3MD, pick Pal]
  expect: {Chewie: defeated, Pal: charm 1}
