- name: it removes a character die
  p1: {play: [Monk = blue character, Mandalorian Vault]}
  p2: {pool: [character 2MD, upgrade 1R]}
  steps:
    - p1: use Mandalorian Vault
  expect: {Mandalorian Vault: exhausted damage 1, p2: {pool: [1R]}}

- name: the second use is its last
  p1: {play: [Monk = blue character, Mandalorian Vault (damage 1)]}
  p2: {pool: [character 2MD]}
  steps:
    - p1: use Mandalorian Vault
  expect: {Mandalorian Vault: in discard, p2: {pool: []}}

- name: it needs a blue character
  p1: {play: [Major = red character, Mandalorian Vault]}
  p2: {pool: [character 2MD]}
  steps:
    - lacks: [use Mandalorian Vault]

- name: Grogu can be spotted, and an upgrade's die is safe
  p1: {play: [A = yellow character, 24077, Vault = 18080 (damage 1)]}
  p2: {pool: [character 2RD, upgrade 3MD]}
  steps:
    - p1: use Vault
  expect: {Vault: in discard, p2: {pool: [3MD]}}
