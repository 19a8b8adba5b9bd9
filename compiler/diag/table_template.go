package diag

const templateIgnored = "candidate template ignored: "

// InstantiationTooDeep ends a recursion of templates.
const InstantiationTooDeep Fatal = "recursive template instantiation exceeded maximum depth of %0"

// Errors about templates.
const (
	AmbiguousPartial              Error = "ambiguous partial specializations of %0"
	AmbiguousSpecialization       Error = "function template specialization %0 ambiguously refers to more than one function template; explicitly specify template arguments to identify a particular function template"
	ArgumentConversionBanned      Error = "conversion from %0 to %1 is not allowed in a converted constant expression"
	ArgumentMustBeExpression      Error = "template argument for non-type template parameter must be an expression"
	ArgumentMustBeTemplate        Error = "template argument for template template parameter must be a class template or type alias template"
	ArgumentMustBeType            Error = "template argument for template type parameter must be a type"
	ArgumentNotConstant           Error = "non-type template argument is not a constant expression"
	ArgumentNotConvertible        Error = "value of type %0 is not implicitly convertible to %1"
	AutoNotDeduced                Error = "variable %0 with type %1 has incompatible initializer of type %2"
	DeducedResultUnknown          Error = "function %0 with deduced return type cannot be used before it is defined"
	DisabledByEnableIf            Error = "no type named 'type' in %0; 'enable_if' cannot be used to disable this declaration"
	DuplicateInstantiation        Error = "duplicate explicit instantiation of %0"
	EmptyFold                     Error = "unary fold expression has empty expansion for operator '%0' with no fallback value"
	ExpandsNoPack                 Error = "pack expansion does not contain any unexpanded parameter packs"
	FailedRequirement             Error = "failed requirement '%0'; 'enable_if' cannot be used to disable this declaration"
	GuideOnOneSide                Error = "in CUDA/HIP, deduction guides may only be annotated with '__host__ __device__'; '__host__'-only, '__device__'-only, or '__global__' deduction guides are not allowed"
	IncompleteValueParam          Error = "non-type template parameter has incomplete type %0"
	MissingTemplateDefault        Error = "template parameter missing a default argument"
	NoTemplateForInstantiation    Error = "explicit instantiation of %0 does not refer to a function template, variable template, member function, member class, or static data member"
	NoTemplateForSpecialization   Error = "no function template matches function template specialization %0"
	NotAPack                      Error = "%0 does not refer to the name of a parameter pack"
	NotATemplate                  Error = "%0 does not name a template but is followed by template arguments"
	NotVisibleInTemplate          Error = "call to function %0 that is neither visible in the template definition nor found by argument-dependent lookup"
	PackLengthsDiffer             Error = "pack expansion contains parameter packs %0 and %1 that have different lengths (%2 vs. %3)"
	PartialFunctionSpecialization Error = "function template partial specialization is not allowed"
	PartialSpecializesNothing     Error = "%0 partial specialization does not specialize any template argument; to define the primary template, remove the template argument list"
	QualifierIsNoTemplate         Error = "nested name specifier %0 for declaration does not refer into a class, class template or class template partial specialization"
	ShadowsTemplateParam          Error = "declaration of %0 shadows template parameter"
	SpecializationNeedsHeader     Error = "template specialization requires 'template<>'"
	SpecializedAfterUse           Error = "explicit specialization of %0 after instantiation"
	TemplateArgumentCount         Error = "too %select{few|many}0 template arguments for %1 %2"
	TemplateDeclaresNothing       Error = "declaration does not declare anything"
	TemplateInBlock               Error = "templates can only be declared in namespace or class scope"
	TemplateNeedsArguments        Error = "use of %0 %1 requires template arguments"
	TemplateParamsDiffer          Error = "too %select{few|many}0 template parameters in template redeclaration"
	TemplateWithCLinkage          Error = "templates must have C++ linkage"
	UndefinedInstantiation        Error = "explicit instantiation of undefined function template %0"
	UndefinedTemplate             Error = "implicit instantiation of undefined template %0"
	UnexpandedPack                Error = "%0 contains unexpanded parameter pack %1"
)

// Notes about templates.
const (
	DeclareBeforeCall       Note = "%0 should be declared prior to the call site"
	FirstInstantiatedHere   Note = "implicit instantiation first required here"
	FunctionTemplateMatches Note = "function template %0 matches specialization %1"
	InstantiationRefersHere Note = "explicit instantiation refers here"
	PartialMatches          Note = "partial specialization matches %0"
	PreviousInstantiation   Note = "previous explicit instantiation is here"
	PreviousTemplateDefault Note = "previous default template argument defined here"
	PreviousTemplateHere    Note = "previous template declaration is here"
	TemplateHere            Note = "template is declared here"
	TemplateParamHere       Note = "template parameter is declared here"
)

// Notes that say why a template is no candidate.
const (
	BadExplicitArgument     Note = templateIgnored + "invalid explicitly-specified argument for template parameter %0"
	BadExplicitArgumentAt   Note = templateIgnored + "invalid explicitly-specified argument for %ordinal0 template parameter"
	CannotMakeEqual         Note = templateIgnored + "cannot deduce a type for %0 that would make %1 equal %2"
	ConflictingDeduction    Note = templateIgnored + "deduced %0 for parameter %1 (%2 vs. %3)"
	CouldNotInfer           Note = templateIgnored + "couldn't infer template argument %0"
	DeductionFailed         Note = templateIgnored + "failed template argument deduction"
	PatternMismatch         Note = templateIgnored + "could not match %0 against %1"
	RequirementNotSatisfied Note = templateIgnored + "requirement '%0' was not satisfied%1"
	TemplateDisabled        Note = templateIgnored + "disabled by 'enable_if'%0"
	SidesDoNotMatch         Note = templateIgnored + "target attributes do not match"
	SubstitutionFailure     Note = templateIgnored + "substitution failure%0: %1"
)

// Notes that tell of an instantiation in progress.
const (
	InAlias               Note = "in instantiation of template type alias %0 requested here"
	InClass               Note = "in instantiation of template class %0 requested here"
	InDeducedArguments    Note = "while substituting deduced template arguments into function template %0 %1"
	InDefaultArgument     Note = "in instantiation of default function argument expression for '%0' required here"
	InDefaultMemberInit   Note = "in instantiation of default member initializer %0 requested here"
	InFunction            Note = "in instantiation of function template specialization %0 requested here"
	InImplicitMember      Note = "in %select{implicit|defaulted}0 %1 for %2 first required here"
	InMemberClass         Note = "in instantiation of member class %0 requested here"
	InMemberFunction      Note = "in instantiation of member function %0 requested here"
	InStaticMember        Note = "in instantiation of static data member %0 requested here"
	InVariable            Note = "in instantiation of variable template specialization %0 requested here"
	SkippedInstantiations Note = "(skipping %0 context%s0 in backtrace; use -ftemplate-backtrace-limit=0 to see all)"
)

// ArgumentNarrowed is about a value that does not fit its template parameter.
var ArgumentNarrowed = Warning{Group: "c++11-narrowing", Text: "non-type template argument evaluates to %0, which cannot be narrowed to type %1", Default: AsError}

// Diagnostics about the templates of CUDA's surface and texture references.
const (
	IllegalTextureClass Error = "illegal device builtin %select{surface|texture}0 reference class template %1 declared here"
	TextureParamCount   Note  = "%0 needs to have exactly %1 template parameters"
	TextureParamKind    Note  = "the %ordinal1 template parameter of %0 needs to be %select{a type|an integer or enum value}2"
)

// GuideSidesDeprecated is about __host__ __device__ on a deduction guide, which is on both sides anyway.
var GuideSidesDeprecated = Warning{Group: "deprecated-attributes", Text: "use of CUDA/HIP target attributes on deduction guides is deprecated; they will be rejected in a future version of Clang"}
