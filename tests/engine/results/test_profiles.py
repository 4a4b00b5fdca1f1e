from romi_engine.profiles import Profiles, plain_name


def with_people(*names, profiles=None):
    profiles = profiles or Profiles()
    for name in names:
        profiles = profiles.adding(profiles.new(name, "cat"))
    return profiles


def test_a_new_name_keeps_the_results_and_the_game_in_progress():
    profiles = with_people("Ada").renamed("Ada", "Ada", "Ida").renamed("Ada", "Ida", "Eda")
    assert {profiles.called(name, "Player").id for name in ("Ada", "Ida", "Eda")} == {"Ada"}


def test_who_takes_a_name_that_was_given_up_does_not_get_its_results():
    profiles = with_people("Ada", profiles=with_people("Ada").renamed("Ada", "Ada", "Ida"))
    newcomer = profiles.called("Ada", "Player")
    assert (profiles.owner_of("Ada").name, plain_name(newcomer.id)) == ("Ida", "Ada")
    assert "Ada" not in newcomer.keys


def test_taking_over_merges_a_profile_and_claims_a_loose_name():
    profiles = with_people("Ada", "Bo").taking_over("Bo", "Ada").taking_over("Bo", "Oyuncu")
    assert [each.keys for each in profiles.everybody] == [("Bo", "Ada", "Oyuncu")]
    assert (profiles.current, profiles.taking_over("Bo", "Ada")) == ("Bo", profiles)


def test_a_removed_profile_s_results_go_to_the_next_of_that_name():
    profiles = with_people("Ada", "Bo").without("Ada")
    assert (profiles.current, profiles.new("Ada", "cat").id) == ("Bo", "Ada")
