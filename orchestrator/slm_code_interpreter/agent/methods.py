"""The methods that a question can name, and the calls that show that code has used them."""

import re

UNEQUAL = r"welch|unequal variances?|(not|without) assum\w+ equal|equal_var ?= ?false"
METHODS = {
    "correlation": (
        r"correlat\w+|(?<!fisher-)(?<!agostino-)pearson(?!('s)? (chi|definition))|spearman|kendall"
        r"|linear (relationship|association)",
        "corr corrwith corrcoef pearsonr spearmanr kendalltau pointbiserialr linregress",
    ),
    "Spearman's method": (r"spearman", "spearman spearmanr"),
    "Kendall's method": (r"kendall", "kendall kendalltau"),
    "covariance": (r"covariance", "cov"),
    "t-test": (r"t.?tests?|ttest_\w+|welch", "ttest_ind ttest_1samp ttest_rel"),
    "unequal variances": (UNEQUAL, "equal_var"),
    "one-sample test": (r"one.sample|ttest_1samp", "ttest_1samp"),
    "paired test": (r"paired|ttest_rel", "ttest_rel wilcoxon"),
    "ANOVA": (r"anova|analysis of variance|f_oneway", "f_oneway anova_lm"),
    "Kruskal-Wallis test": (r"kruskal", "kruskal"),
    "Levene's test": (r"levene", "levene"),
    "Mann-Whitney test": (r"mann.?whitney\w*|rank.sum", "mannwhitneyu"),
    "chi-square test": (r"chi.?(square\w*|2\w*)", "chi2_contingency chisquare"),
    "Shapiro-Wilk test": (r"shapiro", "shapiro"),
    "Kolmogorov-Smirnov test": (r"kolmogorov|k.?s ?test", "kstest ks_2samp"),
    "D'Agostino's test": (r"agostino|normaltest", "normaltest"),
    "Anderson-Darling test": (r"anderson.darling", "anderson"),
    "Jarque-Bera test": (r"jarque", "jarque_bera"),
    "Wilcoxon test": (r"signed.rank", "wilcoxon"),
    "Fisher's exact test": (r"fisher's exact", "fisher_exact"),
    "Bartlett's test": (r"bartlett", "bartlett"),
    "Cramér's V": (r"cram[eé]r", "association"),
    "Cohen's d": (r"cohen", "var std"),
    "geometric mean": (r"geometric", "gmean log"),
    "harmonic mean": (r"harmonic", "hmean"),
    "trimmed mean": (r"trimmed", "trim_mean"),
    "median absolute deviation": (r"median absolute deviation", "median_abs_deviation abs"),
    "modified z-scores": (r"(modified|robust) z.?scores?", "median"),
    "z-test": (r"z.test", "ztest proportions_ztest norm"),
    "Box-Cox transform": (r"box.?cox", "boxcox PowerTransformer"),
    "confidence interval": (
        r"confidence (interval|limit)s?",
        "confidence_interval interval ppf conf_int sem sqrt",
    ),
    "standard error": (r"standard error", "sem sqrt bse stderr"),
    "principal components": (r"principal components?|pca", "PCA"),
    "cross-validation": (r"cross.val\w+|k.?fold", "cross_val_score"),
    "outliers": (
        r"outliers?|fences?|(absolute|whose) z.?scores?"
        r"|standard deviations (away )?(from|above|below)"
        r"|1\.5 ?(\*|x|×|times)( the)? ?(iqr|inter\w+)",
        "quantile percentile iqr std zscore",
    ),
    "z-scores": (
        r"z.?scores?|(one|1) standard deviation|standard deviations|standardi[sz]e",
        "std zscore StandardScaler",
    ),
    "IQR": (r"iqr|inter.?quartile", "quantile percentile iqr"),
    "percentile": (r"percentile|quantile", "quantile percentile"),
    "regression": (
        r"\w*regress(ion|or|ing)?|\w*classifier|linear model|least.squares|ols|ridge\(|lasso\("
        r"|random ?forest|decision ?tree|nearest.neighbou?rs",
        "linregress polyfit fit cross_val_score",
    ),
    "logistic regression": (r"logistic\w*", "LogisticRegression Logit logit"),
    "random forest": (r"random ?forest\w*", "RandomForestClassifier RandomForestRegressor"),
    "decision tree": (r"decision ?tree\w*", "DecisionTreeClassifier DecisionTreeRegressor"),
    "k-means": (r"k.?means", "KMeans"),
    "test split": (
        r"(train.)?test(ing)?.(sets?|split|size|data)|for testing|h[eo]ld.out",
        "train_test_split",
    ),
    "filling of gaps": (
        r"(fill|replac)\w* .{0,25}(missing|null|nan|blanks?|gaps?)|(?<!not )(?<!no )imput\w+"
        r"|missing .{0,40}(by|be|are) (fill|replac)\w+",
        "fillna interpolate ffill bfill",
    ),
    "min-max scaling": (r"min.max (scal|normali)\w+|normali[sz]e", "min MinMaxScaler std"),
    "quarters": (r"(by|and|per|each|which) quarter|quarterly", "quarter to_period QE Q"),
    "Markdown": (r"markdown", "to_markdown tabulate"),
    "bar chart": (r"bar ?(chart|plot|graph)s?", "bar barh barplot countplot"),
    "line chart": (r"line ?(chart|plot|graph)s?", "line lineplot plot"),
    "pie chart": (r"pie ?(chart|plot|graph)s?", "pie"),
    "histogram": (r"histograms?", "hist histplot displot"),
    "scatter plot": (r"scatter\w*", "scatter scatterplot regplot lmplot pairplot scatter_matrix"),
    "box plot": (r"box ?plots?", "box boxplot"),
    "logarithm": (
        r"log.transform\w*|logarithm\w*|natural logs?|base.?\d+ logs?|log1p|log(?=\()|ln",
        "log log1p log10 log2",
    ),
}
# What a question may say of a method, and how that changes its code.
OPTIONS = [
    (r"population (standard|variance)|ddof ?= ?0", r"\.(std|var)\(\)", r".\1(ddof=0)"),
    (
        r"(without|no|leave out|omit)\b[^.]{0,25}(yates|continuity)|correction ?= ?false",
        r"(?<=chi2_contingency\()(.*\))\)",
        r"\1, correction=False)",
    ),
    (
        r"(without|no) bias|\bbiased|scipy",
        r"(\w+\['[^']+'\])\.skew\(\)",
        r"stats.skew(\1.dropna())",
    ),
    (
        r"(without|no) bias|\bbiased|scipy",
        r"(\w+\['[^']+'\])\.kurt\(\)",
        r"stats.kurtosis(\1.dropna())",
    ),
    (r"absolute (value of the )?(t|test|statistic)\b", r"(stats\..*\.statistic)", r"abs(\1)"),
    (r"\b0 ?(to|and|-) ?100\b", r"\.min\(\)\)$", ".min()) * 100"),
    (r"spearman", r"(corrwith\([^()]*)\)", r"\1, method='spearman')"),
    (r"percent", r"(explained_variance_ratio_\[0\])", r"\1 * 100"),
    (r"base.?10|log10", r"np\.log\(", "np.log10("),
    (r"base.?2|log2", r"np\.log\(", "np.log2("),
    (UNEQUAL, r"ttest_ind\(a, b\)", "ttest_ind(a, b, equal_var=False)"),
    (
        r"pearson('s)? definition|fisher ?= ?false|non.excess",
        r"(kurtosis\(.*?\))\)",
        r"\1, fisher=False)",
    ),
]
# In these a yes means that the test finds nothing.
NULL_HOLDS = re.compile(
    r"(?<!non-)(?<!from )(?<!not )(?<!assuming )(?<!with )\b(normal(ly|ity(?! test))?|gaussian"
    r"|equal|the same|homogeneous|independent(?!.(samples?|t.test|two)))\b"
)
REJECTS = re.compile(
    r"\b(differ\w*|depart\w*|deviates?|(?<!not )(?<!to )reject\w*|significant(ly)?(?! level))\b"
)
# An example is restated to these, so it need not name them.
VARIANTS = {"unequal variances", "logistic regression", "random forest", "decision tree"}
PREPARATIONS = {"outliers", "logarithm", "filling of gaps", "min-max scaling"}
RULED_OUT = re.compile(
    r"\b(do not|don't|no need to|with no|without(?= (any |a )?(train|split|scal|standardi)))"
    r"(?! assum)[^.,;]*"
)
# Its words name no column, and ask for no statistic of their own.
JARGON = re.compile(
    r"\b((geometric|harmonic|trimmed) mean|mean (absolute|squared?)( percentage)? errors?"
    r"|median absolute deviation|standard error( of the mean)?|sum of squares|times 100"
    r"|(pooled|equal|unequal|unit|explained|analysis of)( sample)? (variances?|standard deviation)"
    r"|population(?= standard| variance)|(k|\d+|the) folds?|degrees of freedom|random state"
    r"|(significance|confidence) level|test (set|size)|normal distribution|one way"
    r"|(two|one) (sided|tailed)|(from|of) the mean|z scores?|p value|mann whitney"
    r"|yes or no|true or false|bias (adjusted|corrected)|state(?= the)|statistics?|ddof \d"
    r"|kurtosis (of )?[03]|mean of 0|standard deviation of 1|new(?= column| feature))\b"
)
# The parts of a test's or a model's result.
PARTS = {
    "pvalue": "p-value",
    "statistic": "statistic",
    "slope": "slope",
    "intercept": "intercept",
}


def named_in(text: str) -> set[str]:
    text = RULED_OUT.sub("", text)
    return {name for name, (said, _) in METHODS.items() if re.search(rf"\b({said})\b", text)}


def jargon_in(asked: list[str]) -> set[int]:
    """The positions of its words."""
    text = " ".join(asked)
    return {
        text.count(" ", 0, found.start()) + offset
        for found in JARGON.finditer(text)
        for offset in range(len(found[0].split()))
    }


def with_options(code: str, question: str) -> str:
    for said, usual, changed in OPTIONS:
        if re.search(said, question, re.IGNORECASE):
            code = re.sub(usual, changed, code)
    return code


def verdict(question: str) -> str:
    """How a p-value must compare with the level, for the answer to be yes."""
    sentences = re.split(r"(?<=[.?])\s", question.lower())
    asking = (each for each in sentences if re.search(r"\?|whether|(check|determine) if", each))
    sentence = next(asking, sentences[-1])
    return ">" if NULL_HOLDS.search(sentence) and not REJECTS.search(sentence) else "<"


def calls_of(method: str) -> set[str]:
    return set(METHODS[method][1].split())


def part_in(text: str) -> str | None:
    text = re.sub(r"(with|including) an intercept", "", text)
    said = (
        part for part, word in PARTS.items() if re.search(rf"{word.replace('-', '.?')}s?\b", text)
    )
    by_letter = re.search(r"\b(is|report|state|give)( the)? [tfhuw]\b|\b[tfhuw].value", text)
    return next(said, "statistic" if by_letter else None)
