import pytest

from eggcorn.config import Resolver


def dependencies(folder):
    return Resolver().resolve(folder / "docs/a.md").settings.dependencies


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", '[project]\ndescription = "A tpyo"\n[project.optional-dependencies]\ndev = ["Plottr>=1"]'),
        ("Cargo.toml", '# A tpyo\n[dev-dependencies]\nplottr-core = { version = "1" }'),
        ("package.json", '{"description": "A tpyo", "devDependencies": {"@acme/plottr": "^1"}}'),
        ("requirements.txt", "plottr==1.0  # A tpyo\r\n"),
        ("go.mod", "require example.org/acme/plottr v1.0.0 // A tpyo\n"),
        ("DESCRIPTION", "Title: A tpyo\nImports:\n    dplyr,\n    plottr (>= 1)\nDescription: A tpyo\n"),
    ],
)
def test_a_manifest_gives_its_dependencies_and_not_its_prose(project, name, text):
    (project / name).write_text(text)
    assert {"plottr", "tpyo"} & dependencies(project) == {"plottr"}


def test_a_manifest_that_is_broken_or_leads_outside_is_skipped(project):
    (project.parent / "private.txt").write_text("hidden")
    (project / "requirements.txt").symlink_to(project.parent / "private.txt")
    (project / "package.json").write_text('{"dependencies": {"half')
    (project / "Gemfile").write_text("gem 'plottr'")
    assert dependencies(project) == {"gem", "plottr"}


def test_manifests_are_watched_and_still_checked(project):
    (project / "Gemfile").write_text("gem 'plottr'")
    resolver = Resolver()
    configuration = resolver.resolve(project / "a.md")
    assert project / "package.json" in resolver.files
    assert not configuration.excludes(project / "Gemfile")
