"""What scikit-learn expects of an estimator, without needing scikit-learn."""

import sys
from functools import cache
from inspect import Signature
from typing import Any, ClassVar, Self

from linreg_gui.core.base.errors import InputError


class Regressor:
    """Its parameters are those of `__signature__`, stored as they are given."""

    __signature__: ClassVar[Signature]

    def __init__(self, **parameters: Any) -> None:
        given = self.__signature__.bind(**parameters)
        given.apply_defaults()
        vars(self).update(given.arguments)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {keyword: getattr(self, keyword) for keyword in self.__signature__.parameters}

    def set_params(self, **parameters: Any) -> Self:
        known = list(self.__signature__.parameters)
        if unknown := [name for name in parameters if name not in known]:
            raise InputError(f"Invalid parameter {unknown[0]!r}. The parameters are: {known}")
        vars(self).update(parameters)
        return self

    def __repr__(self) -> str:
        defaults = self.__signature__.parameters
        given = ((name, repr(value)) for name, value in self.get_params().items())
        changed = [f"{name}={text}" for name, text in given if text != repr(defaults[name].default)]
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "coef_")

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import InputTags, RegressorTags, Tags, TargetTags

        fills = self.get_params().get("gaps") == "fill"
        return Tags(
            estimator_type="regressor",
            target_tags=TargetTags(required=True),
            regressor_tags=RegressorTags(),
            input_tags=InputTags(allow_nan=fills, sparse=True),
        )

    def get_metadata_routing(self) -> Any:
        """A pipeline routes sample_weight=None to `score`, and fails unless that is known."""
        from sklearn.utils.metadata_routing import MetadataRequest

        request = MetadataRequest(owner=type(self).__name__)
        request.score.add_request(param="sample_weight", alias=None)
        return request


def also_theirs(ours: type, name: str) -> Any:
    """Where scikit-learn is in use, a class that is also its exception or warning of this name."""
    theirs = getattr(sys.modules.get("sklearn.exceptions"), name, None)
    if theirs is None:
        return ours
    return theirs if issubclass(theirs, ours) else _both(ours, theirs)


@cache
def _both(ours: type, theirs: type) -> Any:
    # It travels between processes as plain `ours`, since it has no name to be imported by.
    travels = {"__reduce__": lambda error: (ours, error.args)}
    return type(theirs.__name__, (theirs, ours), travels)
