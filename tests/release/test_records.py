"""Every record is as the OpenAPI description says, and none repeats a key."""

import json

import jsonschema
from test_names import every_output, result_schemas, schemas


def closed(schema, path):
    """The schema, with no field allowed but those that it names. Each value must have a type."""
    if "anyOf" in schema:
        assert schema["anyOf"], f"{path} declares no record"
        return {"anyOf": [closed(inner, path) for inner in schema["anyOf"]]}
    assert "type" in schema, f"{path} has no type"
    if schema["type"] == "array":
        return schema | {"items": closed(schema["items"], path + "[]")}
    if schema["type"] != "object" or "additionalProperties" in schema:
        return schema
    fields = {name: closed(inner, f"{path}.{name}") for name, inner in schema["properties"].items()}
    return schema | {"properties": fields, "additionalProperties": False}


def without_repeats(pairs):
    assert len(dict(pairs)) == len(pairs), [name for name, _ in pairs]
    return dict(pairs)


def test_every_record_fits_its_schema_and_repeats_no_key():
    results = {name: closed(schema, name) for name, schema in result_schemas().items()}
    checked = set()
    for command, output in every_output():
        name = command.title().replace(" ", "") + "Result"
        for line in output.splitlines():
            record = json.loads(line, object_pairs_hook=without_repeats)
            if "error" in record:
                jsonschema.validate(record, closed(schemas()["Refusal"], "Refusal"))
            elif not command.endswith(" play"):
                jsonschema.validate(record, results[name])
                checked.add(name)
    assert checked == set(results)
