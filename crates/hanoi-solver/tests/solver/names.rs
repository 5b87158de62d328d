use hanoi_solver::{ErrorKind, Named, Rules};

#[test]
fn a_name_may_be_in_any_case_and_width() {
    for typed in ["cyclic", " CYCLIC\n", "Ｃｙｃｌｉｃ　"] {
        assert_eq!(Rules::from_name(typed), Ok(Rules::Cyclic), "{typed}");
    }
}

#[test]
fn a_list_of_names_may_have_any_separators() {
    for typed in
        ["cyclic classic", " Cyclic,\n\tCLASSIC; ", "cyclic，classic", "cyclic；　classic", "cyclic、classic"]
    {
        assert_eq!(Rules::from_names(typed), Ok(vec![Rules::Cyclic, Rules::Classic]), "{typed}");
    }
    assert_eq!(Rules::from_names(" "), Ok(vec![]));
}

#[test]
fn one_unknown_name_refuses_the_list() {
    let choices = vec!["classic", "cyclic", "adjacent"];
    let unknown = ErrorKind::UnknownName { option: "rules", found: "Cylic".into(), choices };
    assert_eq!(Rules::from_names("classic, Cylic"), Err(unknown.into()));
}
